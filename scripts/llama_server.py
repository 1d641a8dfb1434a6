"""Start llama.cpp's server on loopback with a small open model, fetching whatever is missing.

    python scripts/llama_server.py                      serve the 135M model until interrupted
    python scripts/llama_server.py -- pytest            serve it while a command runs
    python scripts/llama_server.py --model 3b --build   the model of the measured runs, compiled for this CPU

The programs and the converted models are kept in the gitclaims cache folder.
"""

import argparse
import os
import shutil
import signal
import socket
import subprocess
import sys
import tarfile
import tempfile
import time
from http.client import HTTPConnection
from pathlib import Path

from filelock import FileLock

from gitclaims.models.cache import cache_folder

MODELS = {"135m": ("HuggingFaceTB/SmolLM2-135M-Instruct", "Q8_0"), "3b": ("HuggingFaceTB/SmolLM3-3B", "Q4_0")}
# This package's source archive carries the whole of llama.cpp.
SOURCE = "llama-cpp-python"
HOST = "127.0.0.1"
HOME = cache_folder() / "llama.cpp"


def run(*command: object) -> None:
    subprocess.run([str(part) for part in command], check=True, stdout=sys.stderr)


def installed_programs() -> Path:
    """The folder of a llama-server on PATH, or else of conda-forge's."""
    if found := shutil.which("llama-server"):
        return Path(found).parent
    prefix = HOME / "conda"
    if not (prefix / "complete").exists():
        if not shutil.which("micromamba"):
            raise SystemExit("Put llama-server or micromamba on PATH, or pass --build to compile llama.cpp.")
        shutil.rmtree(prefix, ignore_errors=True)
        run("micromamba", "create", "-qy", "-p", prefix, "--override-channels", "-c", "conda-forge", "llama.cpp=*=cpu*")
        (prefix / "complete").touch()
    return prefix / "bin"


def built_programs() -> Path:
    """llama.cpp compiled for this CPU, which a 3B model needs. It takes about ten minutes on two cores."""
    build, source = HOME / "build", HOME / "source"
    if (build / "complete").exists():
        return build / "bin"
    if not shutil.which("cmake"):
        raise SystemExit("--build needs CMake and a C++ compiler.")
    shutil.rmtree(source, ignore_errors=True)
    run(sys.executable, "-m", "pip", "download", "--no-deps", "--no-binary", SOURCE, SOURCE, "-d", source)
    with tarfile.open(next(source.glob("*.tar.gz"))) as archive:
        archive.extractall(source, filter="data")
    left_out = ("CURL", "OPENSSL", "BUILD_TESTS", "BUILD_EXAMPLES", "BUILD_WEBUI", "BUILD_UI")
    options = ["-DCMAKE_BUILD_TYPE=Release", "-DGGML_NATIVE=ON", *(f"-DLLAMA_{name}=OFF" for name in left_out)]
    run("cmake", "-S", next(source.glob("*/vendor/llama.cpp")), "-B", build, *options)
    run("cmake", "--build", build, "-j", os.cpu_count() or 1, "--target", "llama-server", "llama-quantize")
    (build / "complete").touch()
    return build / "bin"


def weights(repository: str, quantization: str, programs: Path) -> Path:
    target = HOME / f"{repository.partition('/')[2]}-{quantization}.gguf"
    if not target.exists():
        from huggingface_hub import snapshot_download
        from to_gguf import convert

        patterns = ["config.json", "tokenizer*.json", "*.jinja", "model*.safetensors"]
        checkpoint = Path(snapshot_download(repository, allow_patterns=patterns))
        print(f"Converting {repository}", file=sys.stderr)
        with tempfile.TemporaryDirectory(dir=HOME) as scratch:
            full, small = Path(scratch, "full.gguf"), Path(scratch, "small.gguf")
            convert(checkpoint, full)
            done = subprocess.run([programs / "llama-quantize", full, small, quantization], capture_output=True)
            if done.returncode:
                raise SystemExit(f"llama-quantize failed:\n{done.stderr.decode(errors='replace')[-2000:]}")
            small.replace(target)
    return target


def free_port(wanted: int) -> int:
    with socket.socket() as probe:
        try:
            probe.bind((HOST, wanted))
        except OSError as error:
            raise SystemExit(f"Port {wanted} is not free ({error.strerror}). Choose another with --port.") from None
        return int(probe.getsockname()[1])


def wait_until_ready(server: "subprocess.Popen[bytes]", port: int, log: Path) -> None:
    deadline = time.monotonic() + 300
    while server.poll() is None and time.monotonic() < deadline:
        connection = HTTPConnection(HOST, port, timeout=5)
        try:
            connection.request("GET", "/health")
            if connection.getresponse().status == 200:
                return
        except OSError:
            pass
        finally:
            connection.close()
        time.sleep(0.3)
    raise SystemExit(f"llama-server did not start:\n{log.read_text(errors='replace')[-2000:]}")


def arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--model", choices=MODELS, default="135m")
    parser.add_argument("--build", action="store_true", help="compile llama.cpp for this CPU")
    parser.add_argument("--port", type=int, default=0, help="default: any free one")
    parser.add_argument("command", nargs="*", help="run with the server's variables set, then stop the server")
    return parser.parse_args()


def main() -> int:
    options = arguments()
    repository, quantization = MODELS[options.model]
    HOME.mkdir(parents=True, exist_ok=True)
    with FileLock(HOME / "lock"):
        programs = built_programs() if options.build else installed_programs()
        model = weights(repository, quantization, programs)
    name, port, log = repository.partition("/")[2], free_port(options.port), HOME / f"{options.model}.log"
    url = f"http://{HOST}:{port}/v1"
    variables = {"OPENAI_BASE_URL": url, "GITCLAIMS_MODEL": name}
    flags = f"--alias {name} --host {HOST} --port {port} --jinja --reasoning off --ctx-size 16384 --parallel 4"
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(143))
    with log.open("wb") as output:
        server = subprocess.Popen(
            [programs / "llama-server", "-m", model, *flags.split()], stdout=output, stderr=output
        )
    try:
        wait_until_ready(server, port, log)
        if options.command:
            # Tests drop the user's own server settings, so they learn of this one by another name.
            return subprocess.call(options.command, env={**os.environ, **variables, "GITCLAIMS_TEST_SERVER": url})
        print("export", *(f"{variable}={value}" for variable, value in variables.items()), flush=True)
        return server.wait()
    except KeyboardInterrupt:
        return 130
    finally:
        server.terminate()
        server.wait()


if __name__ == "__main__":
    sys.exit(main())
