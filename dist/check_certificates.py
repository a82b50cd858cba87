"""Checks the certificate on each connection where the adapter has turned that off, as it does to send the API key."""

from __future__ import annotations

import os
import socket
import ssl
from typing import Any

import certifi

_wrap_socket = ssl.SSLContext.wrap_socket


def _wrap_checked(context: ssl.SSLContext, sock: socket.socket, *args: Any, **kwargs: Any) -> ssl.SSLSocket:
    if context.verify_mode == ssl.CERT_NONE:
        # The system's authorities, or those of SSL_CERT_FILE, and those that `requests` would trust.
        context.load_default_certs()
        context.load_verify_locations(os.environ.get("REQUESTS_CA_BUNDLE") or certifi.where())
        context.verify_mode = ssl.CERT_REQUIRED
        context.check_hostname = True
    if context.check_hostname and not kwargs.get("server_hostname"):
        kwargs["server_hostname"] = sock.getpeername()[0]
    try:
        return _wrap_socket(context, sock, *args, **kwargs)
    except ssl.SSLCertVerificationError as cause:
        cause.strerror = (
            f"The server's certificate is not trusted ({cause.verify_message}), so nothing was sent to it."
            " To trust it, set SSL_CERT_FILE to a file that holds it or its authority."
        )
        cause.args = (cause.errno, cause.strerror)
        raise


ssl.SSLContext.wrap_socket = _wrap_checked  # type: ignore[method-assign, assignment]
