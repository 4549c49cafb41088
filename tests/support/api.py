"""A client of the JSON API, as another program would write one."""

import json
from contextlib import contextmanager

import httpx
from websockets.sync.client import connect


class Api:
    """One link's calls. `send` gives the response as it is; the others insist that it went well."""

    def __init__(self, http, link=None):
        self.http, self.link = http, link

    def using(self, link):
        return Api(self.http, link)

    def send(self, method, path, body=None, **options):
        headers = {"Authorization": f"Bearer {self.link}"} if self.link else {}
        return self.http.request(method, f"/api/v1{path}", json=body, headers=headers, **options)

    def call(self, method, path, body=None):
        response = self.send(method, path, body)
        assert response.is_success, response.text
        return response.json() if response.content else None

    def get(self, path):
        return self.call("GET", path)

    def post(self, path, **body):
        return self.call("POST", path, body)

    def put(self, path, **body):
        return self.call("PUT", path, body)

    def refused(self, method, path, **body):
        """The status and the error's key."""
        response = self.send(method, path, body or None)
        return response.status_code, response.json()["error"]

    def backstage(self):
        return self.get("/view")["console"]["backstage"]

    def upload(self, path, content):
        headers = {"Authorization": f"Bearer {self.link}", "Content-Type": "application/octet-stream"}
        return self.http.post(f"/api/v1{path}", content=content, headers=headers)

    @property
    def live_url(self):
        return f"ws://{self.http.base_url.netloc.decode()}/api/v1/live"

    @contextmanager
    def live(self, game=None):
        """A function that returns the next update's parts."""
        url = self.live_url + (f"?game={game}" if game else "")
        with connect(url, proxy=None, max_size=None) as socket:
            socket.send(self.link)
            yield lambda: json.loads(socket.recv(timeout=60))["parts"]


@contextmanager
def organiser_api(organiser_url):
    base, _, link = organiser_url.partition("/o/")
    with httpx.Client(base_url=base, trust_env=False, timeout=60) as http:
        yield Api(http, link)


def laid_out(setup):
    """A set-up's villages, as `table` takes them."""
    return [
        {
            "name": village.name,
            "seats": [{"name": s.name, "card": s.card, "building": s.building} for s in village.seats],
        }
        for village in setup.villages
    ]


def any_answer(question, rng, voter=None):
    """A legal answer to a question as the API shows it: a result, or else this voter's ballot."""
    players, poll = question["players"], question["poll"]
    if voter is not None and poll and poll["others_only"]:
        barred = [voter, poll["spared"].get(str(voter)), *poll["shielded"]]
        players = [player for player in players if player not in barred]
    match question["shape"]:
        case "player" if players:
            return rng.choice(players)
        case "players":
            return rng.sample(players, question["least"])
        case "option" if not question["may_pass"] or rng.random() < 0.5:
            return rng.choice(question["options"])
        case "yes_no":
            return rng.random() < 0.5
        case "pair":
            drawn = {"option": rng.choice(question["options"]), "player": rng.choice(players)}
            return rng.choice(question["pairs"] or [drawn])
        case "powers" if question["powers"] and rng.random() < 0.3:
            power = rng.choice(question["powers"])
            return {"option": power["kind"], "player": rng.choice(power["players"])}
    return None


def cut_down(reply, kept):
    """A reply, less the fields that have been added since the other was kept."""
    if isinstance(reply, dict) and isinstance(kept, dict):
        return {name: cut_down(value, kept[name]) for name, value in reply.items() if name in kept}
    if isinstance(reply, list) and isinstance(kept, list) and len(reply) == len(kept):
        return list(map(cut_down, reply, kept))
    return reply
