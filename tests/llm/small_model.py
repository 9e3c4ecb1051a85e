"""A real chat model on loopback: SmolLM2 behind llama.cpp's server. It proves the plumbing, and cannot judge.

The server and the weights are fetched once, into the user's cache. `python -m tests.llm.small_model` runs one.
"""

import json
import socket
import subprocess
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager, suppress
from http.client import HTTPConnection
from pathlib import Path

from filelock import FileLock

from vetrepo.sandbox.toolchains import host_program
from vetrepo.settings import read_settings

SMALLEST = "HuggingFaceTB/SmolLM2-135M-Instruct"
# Left to itself, a model this small repeats one sentence until it is cut off.
_OPTIONS = ("--host", "127.0.0.1", "--ctx-size", "8192", "--parallel", "1", "--repeat-penalty", "1.15", "--offline")
_ONE_THREAD = ("--threads", "1")  # its threads wait for each other by spinning, which stalls on a busy machine


@contextmanager
def small_model(name=SMALLEST):
    """Gives the address of an OpenAI-compatible API, such as `http://127.0.0.1:40001/v1`."""
    settings = read_settings()
    with ThreadPoolExecutor() as pool:
        program = pool.submit(host_program, settings, "llama.cpp", "llama-server")
        weights = _weights(name, settings.cache_dir / "test-models")
    port = free_port()
    command = [program.result(), "--model", weights, "--port", str(port), *_OPTIONS, *_ONE_THREAD]
    with tempfile.TemporaryFile("w+") as log, subprocess.Popen(command, stdout=log, stderr=log) as server:
        try:
            while not _is_ready(port):
                if server.poll() is not None:
                    log.seek(0)
                    raise RuntimeError(f"llama-server stopped:\n{log.read()[-2000:]}")
                time.sleep(0.1)
            yield f"http://127.0.0.1:{port}/v1"
        finally:
            server.kill()


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def _is_ready(port):
    with suppress(OSError), closing(HTTPConnection("127.0.0.1", port)) as connection:
        connection.request("GET", "/health")
        return connection.getresponse().status == 200
    return False


def _weights(name, folder):
    path = folder / f"{name.rpartition('/')[2]}.gguf"
    with FileLock(path.with_suffix(".lock")):
        if not path.exists():
            from huggingface_hub import hf_hub_download

            files = ["config.json", "model.safetensors", "tokenizer.json", "tokenizer_config.json"]
            fetched = [Path(hf_hub_download(name, it)) for it in files]
            _convert(fetched[0].parent, path.with_suffix(".part"))
            path.with_suffix(".part").rename(path)
    return path


def _convert(source, target):
    """From safetensors to GGUF at 8 bits a weight. llama.cpp's own converter needs torch."""
    import gguf

    config = json.loads((source / "config.json").read_bytes())
    heads, shared_heads = config["num_attention_heads"], config["num_key_value_heads"]
    writer = gguf.GGUFWriter(target, "llama")
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_head_count(heads)
    writer.add_head_count_kv(shared_heads)
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])
    writer.add_rope_freq_base(float(config["rope_theta"]))

    tokenizer = json.loads((source / "tokenizer.json").read_bytes())
    tokens = sorted(tokenizer["model"]["vocab"], key=tokenizer["model"]["vocab"].get)
    special = {token["content"] for token in tokenizer["added_tokens"]}
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("smollm")
    writer.add_token_list(tokens)
    writer.add_token_types([gguf.TokenType.CONTROL if each in special else gguf.TokenType.NORMAL for each in tokens])
    gguf.SpecialVocab(source, load_merges=True).add_to_gguf(writer, quiet=True)

    kinds, names = (
        gguf.GGMLQuantizationType,
        gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"]),
    )
    for name, tensor in gguf.utility.SafetensorsLocal(source / "model.safetensors").tensors.items():
        values = gguf.dequantize(tensor.mmap_bytes(), kinds[tensor.dtype]).reshape(tensor.shape)
        if rotated := {"q_proj": heads, "k_proj": shared_heads}.get(name.split(".")[-2]):
            # Each head's rotary pairs lie half a head apart in the original, and side by side in GGUF.
            values = values.reshape(rotated, 2, -1, tensor.shape[1]).swapaxes(1, 2).reshape(tensor.shape)
        kind = kinds.Q8_0 if values.ndim > 1 else kinds.F32
        writer.add_tensor(names.get_name(name, try_suffixes=[".weight"]), gguf.quantize(values, kind), raw_dtype=kind)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()


if __name__ == "__main__":
    import signal
    import sys

    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with suppress(KeyboardInterrupt), small_model(*sys.argv[1:]) as address:
        print(f"VETREPO_MODEL=local:smollm2 VETREPO_MODEL_URL={address}", flush=True)
        signal.pause()
