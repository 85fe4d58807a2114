"""Whole sittings with real mail programs, and how serving mail starts."""

import shutil
import smtplib
import socket
import ssl
import subprocess
from email import message_from_bytes
from hashlib import sha256

import pytest
from imapclient import IMAPClient
from imapclient.exceptions import LoginError

from harness.mail.certificate import own_certificate
from harness.results.scores import score_study
from harness.study.folder import Study, create_study
from tests import tiny
from tests.harness.mail.desks import Desk, letter
from tests.served import Served

MBSYNC = """\
IMAPStore study
Host localhost
Port {port}
User {desk.id}
Pass {desk.token}
AuthMechs LOGIN
SSLType STARTTLS
CertificateFile {desk.certificate}

MaildirStore here
Path {folder}/
Inbox {folder}/INBOX

Channel all
Far :study:
Near :here:
Patterns *
Create Near
Expunge Both
SyncState *
"""


def new_study(folder, training=None, **changes):
    scenario = tiny.written(folder / "tiny", **changes)
    create_study(folder / "study", scenario, training=training, cohort_size=1).close()
    return folder / "study"


def run(*command, **options):
    done = subprocess.run(list(map(str, command)), capture_output=True, timeout=120, **options)
    assert done.returncode == 0, done.stderr
    return done.stdout


@pytest.mark.skipif(not (shutil.which("mbsync") and shutil.which("curl")), reason="no mbsync, curl")
def test_real_programs_sync_wait_for_a_timed_mail_and_answer_for_credit(tmp_path, radar):
    folder, maildir = new_study(tmp_path, timed_at=4), tmp_path / "maildir"
    maildir.mkdir()
    with Served(folder) as server:
        desk = Desk(server, start=False)
        settings = tmp_path / "mbsyncrc"
        settings.write_text(MBSYNC.format(port=desk.port("imap"), desk=desk, folder=maildir))
        curl = ["curl", "-q", "-sS", "--noproxy", "*", "--ssl-reqd", "--cacert", desk.certificate]
        curl += ["--user", f"{desk.id}:{desk.token}"]
        imap = desk.imap(folder=None)
        desk.session("start")
        assert imap.select_folder("INBOX")[b"EXISTS"] == 1
        imap.idle()
        assert imap.idle_check(60) == [(2, b"EXISTS")]
        imap.idle_done()

        run("mbsync", "-c", settings, "all")
        files = {message_from_bytes(f.read_bytes())["subject"]: f for f in maildir.glob("*/new/*")}
        assert sorted(files) == ["Question", "Welcome"]
        assert desk.opened() == []
        welcome = files["Welcome"]
        welcome.rename(maildir / "INBOX" / "cur" / f"{welcome.name}S")
        run("mbsync", "-c", settings, "all")
        question = message_from_bytes(
            run(*curl, f"imap://localhost:{desk.port('imap')}/INBOX;UID=2")
        )
        assert desk.opened() == ["welcome", "question"]

        answer = letter("Re", '<answer task="Q1">42</answer>', In_Reply_To=question["message-id"])
        envelope = ["--mail-from", "you@example.org", "--mail-rcpt", tiny.BOSS, "--crlf", "-T", "-"]
        run(*curl, *envelope, f"smtp://localhost:{desk.port('smtp')}", input=answer.as_bytes())
        run("mbsync", "-c", settings, "all")
        assert len(list(maildir.glob("Sent/cur/*"))) == 1
        assert desk.api("GET", "/mail/m3")["thread"] == "m2"
        for verb in ("end", "start", "end"):
            desk.session(verb)
    radar("verify", folder)
    study = Study(folder)
    assert score_study(study).runs[0].scored.flat()["right"] == 1
    study.close()


@pytest.mark.skipif(not shutil.which("mbsync"), reason="no mbsync")
def test_a_message_that_mbsync_files_is_in_its_new_folder_whichever_is_synced_first(desk, tmp_path):
    settings = tmp_path / "mbsyncrc"
    settings.write_text(MBSYNC.format(port=desk.port("imap"), desk=desk, folder=tmp_path))
    run("mbsync", "-c", settings, "all")
    moves = ("INBOX", "Archive"), ("Archive", "Trash"), ("Trash", "INBOX"), ("INBOX", "INBOX")
    for turn, (old, new) in enumerate(moves * 2):
        (file,) = (f for f in tmp_path.glob(f"{old}/*/*") if b"Subject: Welcome" in f.read_bytes())
        # Under a name without its UID, as mail programs do it.
        file.rename(tmp_path / new / "cur" / f"moved{turn}:2,F")
        for name in (old, new) if turn < len(moves) else (new, old):
            run("mbsync", "-c", settings, f"all:{name}")
        places = ("INBOX", "Archive", "Trash")
        assert [name for name in places if "Welcome" in desk.subjects(name.lower())] == [new]
    assert desk.opened() == []


def test_uids_and_ports_outlast_a_crash_and_the_training_s_do_not_carry_over(tmp_path):
    def everything(imap):
        return {
            name: (imap.select_folder(name)[b"UIDVALIDITY"], imap.fetch([1, 2], ["BODY.PEEK[]"]))
            for name in ("INBOX", "Sent", "Archive")
        }

    folder = new_study(tmp_path, training="training", timed_at=0)
    with Served(folder, "--imap-port", 0) as server:
        desk = Desk(server)
        training = desk.imap()
        earlier = training.folder_status("INBOX")[b"UIDVALIDITY"]
        training.idle()
        desk.session("end")
        desk.session("start")
        assert training.idle_check(30)[0][0] == b"BYE"

        imap, message = desk.imap(), letter(Message_ID="<kept@laptop>")
        imap.move([2], "Archive")
        imap.move([1], "Archive")
        desk.smtp().send_message(message)
        before, port = everything(imap), desk.port("imap")
        assert before["INBOX"][0] > earlier
        assert b"Subject: Question" in before["Archive"][1][1][b"BODY[]"]
        server.kill()
        server.options = ()
        server.start()
        desk.smtp().send_message(message)
        assert (everything(desk.imap()), desk.port("imap")) == (before, port)


def test_off_loopback_a_password_needs_tls_with_the_experimenter_s_certificate(tmp_path):
    certificate, key = own_certificate(tmp_path, "lab.example")
    options = "--host", "0.0.0.0", "--mail-certificate", certificate, "--mail-key", key
    with Served(new_study(tmp_path), *options) as server:
        desk = Desk(server)
        desk.certificate = certificate
        imap = IMAPClient("127.0.0.1", desk.port("imap"), ssl=False)
        assert imap.has_capability("LOGINDISABLED")
        with pytest.raises(LoginError, match="STARTTLS"):
            imap.login(desk.id, desk.token)
        with pytest.raises(smtplib.SMTPNotSupportedError):
            smtplib.SMTP("127.0.0.1", desk.port("smtp"), "localhost").login(desk.id, desk.token)
        desk.smtp().send_message(letter())
        shown = desk.api("GET", "/mail-settings")["fingerprint"].replace(":", "").lower()
        assert sha256(desk.imap().socket().getpeercert(True)).hexdigest() == shown


def test_a_program_that_distrusts_the_certificate_leaves_no_traceback(tmp_path, capfd):
    with Served(new_study(tmp_path)) as server:
        desk, strict = Desk(server), ssl.create_default_context()
        with pytest.raises(ssl.SSLCertVerificationError):
            smtplib.SMTP("127.0.0.1", desk.port("smtp"), "localhost").starttls(context=strict)
        with pytest.raises(ssl.SSLCertVerificationError):
            IMAPClient("127.0.0.1", desk.port("imap"), ssl=False).starttls(strict)
        # Nor do connections that are open when the server stops.
        imap, smtp = desk.imap(), desk.smtp()
        imap.idle()
        assert smtp.noop()[0] == 250
    assert server.process.returncode == 0
    assert "Traceback" not in capfd.readouterr().err


def test_a_second_server_finds_ports_of_its_own(tmp_path, desk):
    with Served(new_study(tmp_path)) as second:
        other = Desk(second)
        assert other.port("imap") != desk.port("imap")
        assert other.imap().search()


def test_a_taken_port_or_a_bad_certificate_is_explained(tmp_path, radar):
    folder = new_study(tmp_path)
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        done = radar("serve", folder, "--port", 0, "--smtp-port", port, code=2)
    assert "--smtp-port" in done.stderr
    done = radar("serve", folder, "--port", 0, "--mail-certificate", folder / "study.yaml", code=2)
    assert "PEM" in done.stderr
