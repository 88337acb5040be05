# A pipeline behind a URL. In a study file: { provider: http, model: notes, baseUrl: "http://127.0.0.1:9000" }
import json
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

NOTES = ["Refunds take five days.", "Shipping is free."]

def answer(question):
    words = set(question.lower().split())
    note = max(NOTES, key=lambda note: len(words & set(note.lower().split())))
    return {"output": {"answer": note, "context": [note]}}

class Pipeline(BaseHTTPRequestHandler):
    def do_POST(self):
        call = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        reply = {} if call.get("test") else answer(call["input"]["question"])
        self.send_response(200)
        self.end_headers()
        self.wfile.write(json.dumps(reply).encode())

server = ThreadingHTTPServer(("127.0.0.1", 9000), Pipeline)
print(f"http://127.0.0.1:{server.server_port}", flush=True)
server.serve_forever()
