"""The generative model of Yan et al. 2021: BART writes each entity as pointers and a label."""
