"""TLS for IMAP and SMTP: the experimenter's certificate, or one that the study makes."""

import os
import re
import ssl
from datetime import UTC, datetime, timedelta
from hashlib import sha256
from ipaddress import ip_address
from pathlib import Path

from ontology.files.errors import InputError

# The longest that Apple's programs accept.
DAYS = 825
_CERTIFICATE = re.compile(rb"-----BEGIN CERTIFICATE-----.*?-----END CERTIFICATE-----", re.DOTALL)


def tls_context(certificate: Path, key: Path | None) -> ssl.SSLContext:
    context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    for path in filter(None, (certificate, key)):
        if not path.is_file():
            raise InputError("there is no such file", path)
    try:
        # With no password given, OpenSSL would stop to ask for one.
        context.load_cert_chain(certificate, key, password="")
    except OSError as error:
        cause = "this is not a PEM certificate with a matching, unencrypted key (see --mail-key)"
        raise InputError(cause, certificate) from error
    return context


def fingerprint(certificate: Path) -> str:
    """SHA-256, as mail programs show it."""
    first = _CERTIFICATE.findall(certificate.read_bytes())[0]
    return sha256(ssl.PEM_cert_to_DER_cert(first.decode())).digest().hex(":").upper()


def own_certificate(folder: Path, host: str) -> tuple[Path, Path]:
    """The certificate and its key. They are kept, since subjects have told programs to trust it."""
    stem = re.sub(r"[^\w.-]", "_", host)
    certificate, key = folder / f"{stem}.crt", folder / f"{stem}.key"
    if not (certificate.exists() and key.exists()):
        public, private = _self_signed(host)
        with open(key, "wb", opener=lambda path, flags: os.open(path, flags, 0o600)) as file:
            file.write(private)
        certificate.write_bytes(public)
    return certificate, key


def _self_signed(host: str) -> tuple[bytes, bytes]:
    from cryptography import x509
    from cryptography.hazmat.primitives import hashes
    from cryptography.hazmat.primitives import serialization as pem
    from cryptography.hazmat.primitives.asymmetric import ec

    def named(host: str) -> x509.GeneralName:
        try:
            return x509.IPAddress(ip_address(host))
        except ValueError:
            return x509.DNSName(host.encode("idna").decode())

    key = ec.generate_private_key(ec.SECP256R1())
    name = x509.Name([x509.NameAttribute(x509.NameOID.COMMON_NAME, host[:64])])
    hosts = dict.fromkeys([host, "localhost", "127.0.0.1"])
    since = datetime.now(UTC) - timedelta(days=1)
    serial, until = x509.random_serial_number(), since + timedelta(days=DAYS)
    certificate = (
        x509.CertificateBuilder(name, name, key.public_key(), serial, since, until)
        .add_extension(x509.SubjectAlternativeName(map(named, hosts)), critical=False)
        .add_extension(x509.ExtendedKeyUsage([x509.ExtendedKeyUsageOID.SERVER_AUTH]), False)
        # Trusting it must not mean trusting whatever its key might sign.
        .add_extension(x509.BasicConstraints(ca=False, path_length=None), critical=True)
        .sign(key, hashes.SHA256())
    )
    private = key.private_bytes(pem.Encoding.PEM, pem.PrivateFormat.PKCS8, pem.NoEncryption())
    return certificate.public_bytes(pem.Encoding.PEM), private
