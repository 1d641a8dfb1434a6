"""Writes a SmolLM checkpoint as a GGUF file. llama.cpp's own converter needs torch, which CI has no time for."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import gguf
import numpy as np

# llama.cpp's name for the way in which each family splits text before merging tokens.
PRE_TOKENIZERS = {"llama": "smollm", "smollm3": "smaug-bpe"}
ARCHITECTURES = {"llama": gguf.MODEL_ARCH.LLAMA, "smollm3": gguf.MODEL_ARCH.SMOLLM3}


def convert(checkpoint: Path, target: Path) -> None:
    config = _read_json(checkpoint / "config.json")
    writer = gguf.GGUFWriter(target, config["model_type"], use_temp_file=True)
    _add_shape(writer, config)
    _add_tokenizer(writer, checkpoint, config)
    for name, weights in tensors(checkpoint, config):
        writer.add_tensor(name, weights, raw_dtype=gguf.GGMLQuantizationType.BF16 if weights.ndim > 1 else None)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()


def tensors(checkpoint: Path, config: dict[str, Any]) -> Iterator[tuple[str, np.ndarray]]:
    """Matrices as the raw bits of bfloat16, which numpy has no type for, and vectors as float32."""
    names = gguf.get_tensor_name_map(ARCHITECTURES[config["model_type"]], config["num_hidden_layers"])
    heads = {"q_proj": config["num_attention_heads"], "k_proj": config["num_key_value_heads"]}
    for shard in sorted(checkpoint.glob("*.safetensors")):
        content = np.memmap(shard, mode="r")
        start = 8 + int.from_bytes(content[:8].tobytes(), "little")
        for name, entry in json.loads(content[8:start].tobytes()).items():
            if name == "__metadata__":
                continue
            if entry["dtype"] != "BF16":
                raise SystemExit(f"{shard.name}: {name} is {entry['dtype']}, and only BF16 is converted")
            first, last = entry["data_offsets"]
            bits = np.asarray(content[start + first : start + last]).view(np.uint16).reshape(entry["shape"])
            if count := heads.get(name.split(".")[-2]):
                # transformers rotates the two halves of a head, and llama.cpp neighbouring rows.
                bits = bits.reshape(count, 2, -1, bits.shape[1]).swapaxes(1, 2).reshape(bits.shape)
            weights = bits if bits.ndim > 1 else (bits.astype(np.uint32) << 16).view(np.float32)
            yield names.get_name(name, try_suffixes=(".weight",)), weights


def _add_shape(writer: gguf.GGUFWriter, config: dict[str, Any]) -> None:
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_head_count(config["num_attention_heads"])
    writer.add_head_count_kv(config["num_key_value_heads"])
    writer.add_rope_freq_base(config["rope_theta"])
    writer.add_rope_dimension_count(config["hidden_size"] // config["num_attention_heads"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])
    writer.add_vocab_size(config["vocab_size"])


def _add_tokenizer(writer: gguf.GGUFWriter, checkpoint: Path, config: dict[str, Any]) -> None:
    tokenizer, settings = _read_json(checkpoint / "tokenizer.json"), _read_json(checkpoint / "tokenizer_config.json")
    tokens = {number: (text, gguf.TokenType.NORMAL) for text, number in tokenizer["model"]["vocab"].items()}
    for added in tokenizer["added_tokens"]:
        is_control = added["special"] or added["content"].startswith("<|")
        tokens[added["id"]] = (added["content"], gguf.TokenType.CONTROL if is_control else gguf.TokenType.USER_DEFINED)
    ordered = [tokens[number] for number in range(config["vocab_size"])]
    merges = tokenizer["model"]["merges"]
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre(PRE_TOKENIZERS[config["model_type"]])
    writer.add_token_list([text for text, _ in ordered])
    writer.add_token_types([int(kind) for _, kind in ordered])
    writer.add_token_merges([merge if isinstance(merge, str) else " ".join(merge) for merge in merges])
    writer.add_bos_token_id(config["bos_token_id"])
    writer.add_eos_token_id(config["eos_token_id"])
    writer.add_add_bos_token(False)
    template = checkpoint / "chat_template.jinja"
    writer.add_chat_template(template.read_text("utf-8") if template.exists() else settings["chat_template"])


def _read_json(path: Path) -> Any:
    return json.loads(path.read_text("utf-8"))
