"""The finetune example beside transformers and PEFT, on a small random Llama whose weights Q8_0 holds exactly."""

import argparse
import inspect
import math
import re
import subprocess
from pathlib import Path

import corten
import gguf
import numpy as np
import peft
import pytest
import safetensors.torch
import tokenizers
import torch
import transformers

PROGRAMS = Path(corten._native.__file__).parents[2] / "examples"
TEXT = inspect.getdoc(argparse)
LENGTH, HEAD_SIZE, LAYERS = 80, 16, 2


def write_gguf(model, folder):
    writer = gguf.GGUFWriter(folder / "model.gguf", "llama")
    writer.add_context_length(model.config.max_position_embeddings)
    writer.add_embedding_length(model.config.hidden_size)
    writer.add_block_count(LAYERS)
    writer.add_head_count(model.config.num_attention_heads)
    writer.add_layer_norm_rms_eps(model.config.rms_norm_eps)
    words = transformers.AutoTokenizer.from_pretrained(folder)
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("gpt-2")
    writer.add_token_list(words.convert_ids_to_tokens(range(len(words))))
    gguf.SpecialVocab(folder, load_merges=True).add_to_gguf(writer)
    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, LAYERS)
    for name, weight in model.state_dict().items():
        if name.endswith(("q_proj.weight", "k_proj.weight")):  # there, neighbouring rows rotate together
            weight = weight.unflatten(0, (-1, 2, HEAD_SIZE // 2)).transpose(1, 2).flatten(0, 2)
        kind = gguf.GGMLQuantizationType.Q8_0 if weight.ndim == 2 else gguf.GGMLQuantizationType.F32
        stored = gguf.quantize(weight.numpy(), kind)
        writer.add_tensor(names.get_name(name, try_suffixes=(".weight",)), stored, raw_dtype=kind)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("llama")
    words = tokenizers.ByteLevelBPETokenizer()
    words.train_from_iterator([TEXT], vocab_size=320, special_tokens=["<s>"], show_progress=False)
    words.post_processor = tokenizers.processors.TemplateProcessing("<s> $A", special_tokens=[("<s>", 0)])
    words = tokenizers.Tokenizer.from_str(words.to_str())
    transformers.PreTrainedTokenizerFast(tokenizer_object=words, bos_token="<s>").save_pretrained(folder)
    torch.manual_seed(0)
    sizes = {"hidden_size": 64, "intermediate_size": 96, "num_attention_heads": 4, "num_key_value_heads": 2}
    config = transformers.LlamaConfig(vocab_size=320, num_hidden_layers=LAYERS, bos_token_id=0, **sizes)
    model = transformers.LlamaForCausalLM(config)
    for weight in model.parameters():
        if weight.ndim == 2:
            weight.data = torch.randint(-127, 128, weight.shape) / 512
            weight.data[:, ::32] = torch.randint(2, weight[:, ::32].shape) * 254 / 512 - 127 / 512
    model.save_pretrained(folder)
    write_gguf(model, folder)
    return folder


@pytest.fixture(autouse=True)
def in_a_new_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("text.txt").write_text(TEXT, "utf-8-sig", newline="\r\n")


def command(model, *options):
    return [PROGRAMS / "finetune", model, "text.txt", f"--length={LENGTH}", *options]


def finetune(model, *options, status=0):
    ended = subprocess.run(command(model, *options), capture_output=True, text=True)
    assert ended.returncode == status, ended.stderr
    return ended.stderr if status else ended.stdout


def figure(printed, label):
    return float(re.search(label + r" ([\d.]+)", printed)[1])


def with_adapter(folder):
    base = transformers.AutoModelForCausalLM.from_pretrained(folder)
    return peft.PeftModel.from_pretrained(base, "adapter", is_trainable=True)


def loss_of(model, folder, is_held_out):
    ids = torch.tensor(transformers.AutoTokenizer.from_pretrained(folder)(TEXT).input_ids)
    cut = len(ids) - 1 - math.ceil(0.1 * (len(ids) - 1))
    ids = ids[cut:] if is_held_out else ids[: cut + 1]
    inputs = ids[:-1].clone()
    inputs[::LENGTH] = 0  # the beginning-of-text token
    logits = torch.cat([model(window[None]).logits[0] for window in inputs.split(LENGTH)])
    return torch.nn.functional.cross_entropy(logits, ids[1:])


@pytest.mark.parametrize("name", ["", "model.gguf"])
def test_the_adapter_lowers_the_loss_in_peft_and_chat_too(folder, name):
    printed = finetune(folder / name, "--rate=0.01", "--epochs=2", "--rank=4", "--alpha=6")
    before, after, model = figure(printed, "before:"), figure(printed, "after:"), with_adapter(folder)
    assert after < before - 0.5
    assert after == pytest.approx(loss_of(model, folder, True).item(), abs=0.01)
    with model.disable_adapter():
        assert before == pytest.approx(loss_of(model, folder, True).item(), abs=0.01)

    ids = torch.randint(320, [40], generator=torch.Generator().manual_seed(0))
    np.save("ids.npy", ids.numpy())
    subprocess.run([PROGRAMS / "chat", folder, "--adapter=adapter", "--ids=ids.npy", "--save=out.npy"], check=True)
    assert np.abs(np.load("out.npy") - model(ids[None]).logits[0].detach().numpy()).max() < 1e-3


def test_a_step_has_the_gradient_that_peft_has(folder):
    """Adam's first moment is 0.9 of what it was, and 0.1 of the clipped gradient. One batch holds the whole text."""

    def moments():
        saved = safetensors.torch.load_file("adapter/checkpoint.safetensors")
        return [saved[f"optimizer.state.{i}.exp_avg"] for i in range(14 * LAYERS)]

    options = ["--batch=1000", "--epochs=2", "--rate=0.01"]
    finetune(folder, *options, "--steps=1")
    model, first = with_adapter(folder), moments()
    loss = loss_of(model, folder, False)
    assert figure(finetune(folder, *options), "2/2  loss") == pytest.approx(loss.item(), abs=0.01)
    loss.backward()
    trained = [weight for weight in model.parameters() if weight.requires_grad]
    torch.nn.utils.clip_grad_norm_(trained, 1)
    for weight, old, new in zip(trained, first, moments(), strict=True):
        # The products round their inputs to 8 bits.
        assert (10 * new - 9 * old - weight.grad).norm() < 0.05 * weight.grad.norm()


def test_a_killed_run_resumes_to_the_same_bits(folder):
    options = ["--epochs=6", "--save-every=1", "--batch=2"]
    whole = finetune(folder, *options, "--output=whole")
    with subprocess.Popen(command(folder, *options), stdout=subprocess.PIPE, text=True) as running:
        next(line for line in running.stdout if line.startswith("step    3/"))
        running.kill()
    resumed = finetune(folder, *options)
    assert figure(resumed, "from step") >= 3
    assert [figure(resumed, label) for label in ("before:", "after:")] == [
        figure(whole, label) for label in ("before:", "after:")
    ]
    for name in ("checkpoint.safetensors", "adapter_model.safetensors"):
        assert Path("whole", name).read_bytes() == Path("adapter", name).read_bytes()


def test_another_runs_work_is_left_alone(folder):
    finetune(folder, "--steps=1")
    assert "then: --rank 8" in finetune(folder, "--rank=2", status=1)
    assert "another run" in finetune(folder, "--quantize=q4_0", status=1)
    Path("text.txt").write_text(TEXT[::-1])
    assert "another run" in finetune(folder, status=1)
    Path("adapter/checkpoint.safetensors").unlink()
    assert "has an adapter already" in finetune(folder, status=1)


@pytest.mark.parametrize(
    ("name", "option", "text", "complaint"),
    [
        ("", "--rank=1", b"", "too few tokens"),
        ("", "--rank=1", b"a\ncaf\xe9", "text.txt is not UTF-8: line 2"),
        ("", "--rank=0", None, "--rank"),
        ("", "--held-out=1", None, "--held-out"),
        ("", "--length=9999", None, "at most 2048"),
        ("", "--quantize=q9", None, "q9"),
        ("", "--rate=1e30", None, "not finite"),
        ("", "--output=text.txt/in", None, "text.txt/in"),
        ("model.gguf", "--quantize=q4_0", None, "for a folder"),
        ("missing.gguf", "--rank=1", None, "missing.gguf"),
    ],
)
def test_a_mistake_is_explained(folder, name, option, text, complaint):
    if text is not None:
        Path("text.txt").write_bytes(text)
    assert complaint in finetune(folder / name, option, status=1)
