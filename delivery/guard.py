"""What Dash leaves to its app: a body limit, a reason for each refusal, and the headers."""

from dash import Dash
from dash.exceptions import DependencyException
from flask import Response, request
from werkzeug.exceptions import BadRequest, HTTPException, MethodNotAllowed, NotFound

from core.engine import RequestError
from delivery.callback_body import check_body


def guard(app: Dash) -> None:
    server, prefix = app.server, app.config.routes_pathname_prefix

    def is_callback() -> bool:
        return request.path == f"{prefix}_dash-update-component"

    def check() -> None:
        if is_callback():
            if request.method != "POST":
                raise MethodNotAllowed(["POST"])
            check_body(app.callback_map)

    def finish(response: Response) -> Response:
        # Only the engine's callback takes a body that is not marked as JSON. For any other,
        # a browser first asks whether another site may send one, and is not told yes.
        if is_callback() and request.method == "POST" and not request.is_json:
            response.access_control_allow_origin = "*"
        response.headers["X-Content-Type-Options"] = "nosniff"
        return response

    server.before_request(check)
    server.after_request(finish)
    server.register_error_handler(HTTPException, _refusal)
    server.register_error_handler(RequestError, lambda error: _refusal(BadRequest(str(error))))
    server.register_error_handler(DependencyException, lambda _: _refusal(NotFound()))
    # A monitor finds /health at the root even when the app lives under a prefix.
    for path in {"/health", f"{prefix}health"}:
        server.add_url_rule(path, "health", _health)


def _refusal(error: HTTPException) -> Response:
    return Response(f"{error.description}\n", error.code, error.get_headers(), "text/plain")


def _health() -> Response:
    return Response("ok\n", headers={"Cache-Control": "no-store"}, mimetype="text/plain")
