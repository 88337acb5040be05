# A scoring service. In a study file: { name: brevity, baseUrl: "http://127.0.0.1:9001", direction: higher_is_better }
import json
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

def brevity(call):
    words = len(str(call["output"]).split())
    allowed = call["options"].get("words", 50)
    return {"score": allowed / max(words, allowed), "explanation": f"{words} words"}

SCORERS = {"brevity": brevity}

class Scorer(BaseHTTPRequestHandler):
    def do_POST(self):
        call = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        reply = SCORERS[call["scorer"]](call)
        self.send_response(200)
        self.end_headers()
        self.wfile.write(json.dumps(reply).encode())

server = ThreadingHTTPServer(("127.0.0.1", 9001), Scorer)
print(f"http://127.0.0.1:{server.server_port}", flush=True)
server.serve_forever()
