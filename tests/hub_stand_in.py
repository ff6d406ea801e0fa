"""As much of the Hub's HTTP interface as the real client needs to upload and download."""

import base64
import hashlib
import json
import re
import threading
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import unquote, urlsplit

USER = "tester"
WRITE_TOKEN, READ_TOKEN = "hf_stand_in_write", "hf_stand_in_read"
_REPO = r"(?P<name>[\w.-]+/[\w.-]+)"
_API = rf"/api/(?P<kind>model|space)s/{_REPO}"


@dataclass
class Repo:
    private: bool = False
    settings: dict = field(default_factory=dict)
    files: dict = field(default_factory=dict)
    commits: int = 0

    @property
    def sha(self):
        return hashlib.sha1(repr(sorted(map(_etag, self.files.values()))).encode()).hexdigest()


def _etag(content):
    return hashlib.sha1(content).hexdigest()


class Hub(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.repos, self.large_files = {}, {}
        # A part of a path, and the status with which to answer it.
        self.failures = {}
        self.card_errors = []
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()


class _Handler(BaseHTTPRequestHandler):
    def log_message(self, *_):
        pass

    def answer(self):
        path = unquote(urlsplit(self.path).path)
        self.body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        self.token = self.headers.get("Authorization", "").removeprefix("Bearer ")
        for part, status in self.server.failures.items():
            if part in path:
                return self.reply({"error": "made to fail"}, status)
        for pattern, route in _ROUTES.items():
            if found := re.fullmatch(pattern, f"{self.command} {path}"):
                parts = found.groupdict()
                if "name" in parts:
                    repo = self.server.repos.get(
                        (parts.pop("kind", None) or "model", parts["name"])
                    )
                    if repo is None or (
                        repo.private and self.token not in (WRITE_TOKEN, READ_TOKEN)
                    ):
                        return self.reply({}, 404, {"X-Error-Code": "RepoNotFound"})
                    parts["repo"] = repo
                return route(self, **parts)
        return self.reply({"error": f"no route for {path}"}, 404)

    do_GET = do_HEAD = do_POST = do_PUT = answer  # noqa: N815

    def reply(self, content, status=200, headers=None):
        body = content if isinstance(content, bytes) else json.dumps(content).encode()
        self.send_response(status)
        for name, value in {"Content-Length": len(body), **(headers or {})}.items():
            self.send_header(name, str(value))
        self.end_headers()
        if self.command != "HEAD":
            self.wfile.write(body)

    def whoami(self):
        role = {WRITE_TOKEN: "write", READ_TOKEN: "read"}.get(self.token)
        account = {"name": USER, "orgs": [], "auth": {"accessToken": {"role": role}}}
        self.reply(account, 200 if role else 401)

    def create(self):
        asked = json.loads(self.body)
        kind, name = asked.get("type", "model"), f"{asked['organization']}/{asked['name']}"
        status = 409 if (kind, name) in self.server.repos else 200
        self.server.repos.setdefault((kind, name), Repo(asked["visibility"] == "private", asked))
        self.reply({"url": f"{self.server.url}/{'spaces/' * (kind == 'space')}{name}"}, status)

    def info(self, name, repo):
        siblings = [{"rfilename": path} for path in repo.files]
        self.reply({"id": name, "sha": repo.sha, "private": repo.private, "siblings": siblings})

    def validate(self):
        errors = [{"message": message} for message in self.server.card_errors]
        self.reply({"errors": errors}, 400 if errors else 200)

    def tree(self, name, repo, folder):
        files = {path: c for path, c in repo.files.items() if path.startswith(folder or "")}
        self.reply(
            [{"type": "file", "path": p, "size": len(c), "oid": _etag(c)} for p, c in files.items()]
        )

    def preupload(self, name, repo):
        def mode(path):
            return "lfs" if path.endswith((".safetensors", ".bin", ".png")) else "regular"

        paths = [file["path"] for file in json.loads(self.body)["files"]]
        self.reply(
            {"files": [{"path": p, "uploadMode": mode(p), "shouldIgnore": False} for p in paths]}
        )

    def large_file_batch(self):
        objects = [
            wanted | {"actions": {"upload": {"href": f"{self.server.url}/lfs/{wanted['oid']}"}}}
            for wanted in json.loads(self.body)["objects"]
        ]
        self.reply({"transfer": "basic", "objects": objects})

    def large_file(self, oid):
        self.server.large_files[oid] = self.body
        self.reply({})

    def commit(self, name, repo):
        for line in self.body.splitlines():
            match json.loads(line):
                case {"key": "file", "value": file}:
                    repo.files[file["path"]] = base64.b64decode(file["content"])
                case {"key": "lfsFile", "value": file}:
                    repo.files[file["path"]] = self.server.large_files[file["oid"]]
                case {"key": "deletedFile", "value": file}:
                    del repo.files[file["path"]]
        repo.commits += 1
        url = f"{self.server.url}/{name}/commit/{repo.sha}"
        self.reply({"commitOid": repo.sha, "commitUrl": url})

    def resolve(self, name, repo, path):
        headers = {"X-Repo-Commit": repo.sha}
        if path not in repo.files:
            return self.reply({}, 404, headers | {"X-Error-Code": "EntryNotFound"})
        return self.reply(repo.files[path], 200, headers | {"ETag": _etag(repo.files[path])})


_ROUTES = {
    "GET /api/whoami-v2": _Handler.whoami,
    "POST /api/repos/create": _Handler.create,
    "POST /api/validate-yaml": _Handler.validate,
    rf"GET {_API}(?:/revision/\w+)?": _Handler.info,
    rf"GET {_API}/tree/\w+(?:/(?P<folder>.+))?": _Handler.tree,
    rf"POST {_API}/preupload/main": _Handler.preupload,
    r"POST /.+\.git/info/lfs/objects/batch": _Handler.large_file_batch,
    r"PUT /lfs/(?P<oid>\w+)": _Handler.large_file,
    rf"POST {_API}/commit/main": _Handler.commit,
    rf"(?:GET|HEAD) /(?:(?P<kind>space)s/)?{_REPO}/resolve/\w+/(?P<path>.+)": _Handler.resolve,
}
