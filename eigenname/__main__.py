from eigenname.cli.main import main

main()
