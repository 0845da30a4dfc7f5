"""The chat example beside transformers: SmolLM2 itself, and small random models of each architecture."""

import json
import re
import subprocess
from pathlib import Path

import corten
import gguf
import numpy as np
import pytest
import torch
import transformers
from huggingface_hub import snapshot_download

CHAT = Path(corten._native.__file__).parents[2] / "examples/chat"
SIZES = {"hidden_size": 64, "intermediate_size": 96, "num_attention_heads": 4, "num_key_value_heads": 2}
SIZES |= {
    "num_hidden_layers": 2,
    "vocab_size": 100,
    "max_position_embeddings": 700,
    "bos_token_id": 0,
    "eos_token_id": 0,
}
SLOWED = {"rope_type": "llama3", "rope_theta": 500.0, "factor": 8.0, "original_max_position_embeddings": 64}
CONFIGS = {
    "llama": lambda: transformers.LlamaConfig(**SIZES, tie_word_embeddings=True),
    "llama 3.1": lambda: transformers.LlamaConfig(
        **SIZES, rope_parameters=SLOWED | {"low_freq_factor": 1.0, "high_freq_factor": 4.0}
    ),
    "qwen2": lambda: transformers.Qwen2Config(**SIZES),
    "qwen3": lambda: transformers.Qwen3Config(**SIZES, head_dim=32),
}


def chat(*arguments, said="", status=0):
    done = subprocess.run([CHAT, *map(str, arguments)], input=said, capture_output=True, text=True, check=False)
    assert done.returncode == status, done.stderr
    return done.stderr if status else done.stdout


def random_model(name, folder):
    torch.manual_seed(0)
    model = transformers.AutoModelForCausalLM.from_config(CONFIGS[name]()).eval()
    for weight in model.parameters():
        weight.data = torch.randn_like(weight) * 0.15 + (weight.ndim == 1)
    model.save_pretrained(folder)
    return model


def as_gguf(model, path):
    config, architecture = model.config, model.config.model_type
    size, base = getattr(config, "head_dim", 16), config.rope_parameters["rope_theta"]
    writer = gguf.GGUFWriter(path, architecture)
    writer.add_context_length(config.max_position_embeddings)
    writer.add_embedding_length(config.hidden_size)
    writer.add_block_count(config.num_hidden_layers)
    writer.add_head_count(config.num_attention_heads)
    writer.add_key_length(size)
    writer.add_layer_norm_rms_eps(config.rms_norm_eps)
    writer.add_rope_freq_base(base)
    if config.rope_parameters["rope_type"] == "llama3":
        factors = base ** -(torch.arange(0, size, 2) / size) / model.model.rotary_emb.inv_freq
        writer.add_tensor("rope_freqs.weight", factors.numpy())
    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH[architecture.upper()], config.num_hidden_layers)
    for name, weight in model.named_parameters():
        if architecture == "llama" and name.endswith(("q_proj.weight", "k_proj.weight")):
            weight = weight.unflatten(0, (-1, 2, size // 2)).transpose(1, 2).flatten(0, 2)
        writer.add_tensor(names.get_name(name, try_suffixes=(".weight", ".bias")), weight.detach().numpy())
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()
    return path


@pytest.mark.parametrize("count", [1, 600])
@pytest.mark.parametrize("is_gguf", [False, True])
@pytest.mark.parametrize("name", CONFIGS)
def test_the_logits_are_the_same(tmp_path, name, is_gguf, count):
    model, ids = random_model(name, tmp_path), np.random.default_rng(0).integers(0, 100, count)
    np.save(tmp_path / "ids.npy", ids)
    source = as_gguf(model, tmp_path / "model.gguf") if is_gguf else tmp_path
    chat(source, "--ids", tmp_path / "ids.npy", "--save", tmp_path / "logits.npy")
    expected = model(torch.from_numpy(ids)[None]).logits[0].detach().numpy()
    # From a GGUF file, the cache is in float16.
    np.testing.assert_allclose(np.load(tmp_path / "logits.npy"), expected, atol=2e-2 if is_gguf else 1e-3)


@pytest.mark.parametrize(
    ("changes", "complaint"),
    [
        ({"model_type": "gemma"}, '"gemma" is not one of'),
        ({"rope_parameters": {"rope_type": "yarn"}}, '"yarn" is not supported'),
        ({"hidden_act": "gelu"}, '"gelu" is not supported'),
        ({"num_hidden_layers": 3}, "input_layernorm"),
        ({"num_hidden_layers": 1}, "model.layers.1."),
        ({"max_position_embeddings": 100}, "at most 100 tokens"),
    ],
)
def test_what_it_does_not_know_is_refused_by_name(tmp_path, changes, complaint):
    random_model("llama", tmp_path)
    config = tmp_path / "config.json"
    config.write_text(json.dumps(json.loads(config.read_text()) | changes))
    assert complaint in chat(tmp_path, "--bench", status=1)


def test_it_times_itself(tmp_path):
    random_model("qwen2", tmp_path)
    assert re.fullmatch(r"prompt 512: [\d.]+ tokens/s\ngenerate 128: [\d.]+ tokens/s\n", chat(tmp_path, "--bench"))


@pytest.fixture(scope="module")
def smollm2():
    return snapshot_download("HuggingFaceTB/SmolLM2-135M-Instruct", allow_patterns=["*.json", "*.safetensors"])


def test_smollm2_gives_the_same_greedy_answers_over_two_turns(smollm2):
    model = transformers.AutoModelForCausalLM.from_pretrained(smollm2, dtype=torch.float32)
    words, messages = transformers.AutoTokenizer.from_pretrained(smollm2), []
    questions = ["Tell me a story about a café.", "Who was in it?"]
    for question in questions:
        messages.append({"role": "user", "content": question})
        asked = words.apply_chat_template(messages, add_generation_prompt=True, return_tensors="pt", return_dict=True)
        ids = model.generate(**asked, max_new_tokens=50, do_sample=False)[0, asked["input_ids"].shape[1] :]
        messages.append({"role": "assistant", "content": words.decode(ids, skip_special_tokens=True)})
    found = chat(smollm2, "--temperature", 0, "--tokens", 50, said="\r\n".join(questions))
    assert found == "".join(message["content"] + "\n" for message in messages[1::2])


def test_sampling_follows_the_seed_and_top_p(smollm2):
    def answer(*options):
        return chat(smollm2, "--prompt", "Invent a name.", "--tokens", 12, *options)

    hot = "--temperature", 2, "--top-p", 1
    assert answer(*hot, "--seed", 1) == answer(*hot, "--seed", 1) != answer(*hot, "--seed", 2)
    assert answer("--temperature", 2, "--top-p", 1e-6) == answer("--temperature", 0)
