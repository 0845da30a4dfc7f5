"""The example programs, on the real models beside transformers and timm. The models come from Hugging Face."""

import re
import shutil
import subprocess
from pathlib import Path

import corten
import huggingface_hub
import numpy as np
import pytest
import skimage.data
import timm
import torch
import transformers
from PIL import Image

PROGRAMS = Path(corten._native.__file__).parents[2] / "examples"
SENTENCES = ["The meaning of life is", "  Größe, naïve café — 你好! It's 3.14\u00a0€…\n\tunaffable's 🙂 x<|endoftext|>"]


@pytest.fixture(autouse=True)
def in_a_new_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def folder_of(model):
    return huggingface_hub.snapshot_download(
        model, allow_patterns=["model.safetensors", "*.json", "*.txt"], ignore_patterns="*/*"
    )


def run(name, *arguments, status=0):
    ended = subprocess.run([PROGRAMS / name, *map(str, arguments)], capture_output=True, text=True, errors="replace")
    assert ended.returncode == status, ended.stderr
    return ended


def assert_close(path, expected):
    assert np.abs(np.load(path) - expected.detach().numpy()).max() < 1e-3


@pytest.mark.parametrize("prompt", SENTENCES)
def test_gpt2_writes_the_same_text(prompt):
    folder = folder_of("openai-community/gpt2")
    tokenizer, model = (
        transformers.AutoTokenizer.from_pretrained(folder),
        transformers.GPT2LMHeadModel.from_pretrained(folder),
    )
    ids = tokenizer(prompt, return_tensors="pt")
    ended = run("gpt2", folder, "--prompt", prompt, "--tokens", 50, "--temperature", 0, "--save", "logits.npy")
    assert_close("logits.npy", model(**ids).logits[0, -1])
    continued = model.generate(**ids, max_new_tokens=50, do_sample=False)[0, ids.input_ids.shape[1] :]
    assert ended.stdout == prompt + tokenizer.decode(continued, skip_special_tokens=True) + "\n"
    assert "tokens per second" in ended.stderr


def test_gpt2_samples_by_its_seed():
    texts = [
        run("gpt2", folder_of("openai-community/gpt2"), "--tokens=8", "--temperature=1", f"--seed={n}").stdout
        for n in (1, 1, 2)
    ]
    assert texts[0] == texts[1] != texts[2]


def test_embed_gives_the_same_vectors():
    folder, texts = folder_of("sentence-transformers/all-MiniLM-L6-v2"), [*SENTENCES, "", "long " * 300, "a" * 101]
    tokens = transformers.AutoTokenizer.from_pretrained(folder)(
        texts, padding=True, truncation=True, max_length=256, return_tensors="pt"
    )
    states = transformers.AutoModel.from_pretrained(folder)(**tokens).last_hidden_state
    ended = run("embed", folder, "--save", "vectors.npy", *texts)
    assert_close("vectors.npy", torch.nn.functional.normalize((states * tokens.attention_mask[..., None]).sum(1)))
    assert ended.stdout.split()[0] == "1.0000" and "only the first 256" in ended.stderr


def test_embed_keeps_case_if_the_model_does():
    folder, texts = (
        shutil.copytree(folder_of("sentence-transformers/all-MiniLM-L6-v2"), "cased"),
        ["Café Paris", "café"],
    )
    Path(folder, "tokenizer_config.json").write_text('{"do_lower_case": false}')
    Path(folder, "tokenizer.json").unlink(missing_ok=True)
    unknown = transformers.AutoTokenizer.from_pretrained(folder)(texts, padding=True, return_tensors="pt")
    states = transformers.AutoModel.from_pretrained(folder)(**unknown).last_hidden_state
    run("embed", folder, "--save", "vectors.npy", *texts)
    assert_close("vectors.npy", torch.nn.functional.normalize((states * unknown.attention_mask[..., None]).sum(1)))


def test_classify_gives_the_same_logits():
    folder, cat = folder_of("timm/resnet18.a1_in1k"), Image.fromarray(skimage.data.chelsea())
    model = timm.create_model(f"local-dir:{folder}", pretrained=True).eval()
    small = cat.resize((353, 235))  # which needs no resizing, whose rounding can differ from Pillow's
    expected = model(timm.data.create_transform(**timm.data.resolve_model_data_config(model))(small)[None])[0]
    small.save("cat.png")
    ended = run("classify", folder, "cat.png", "--save", "logits.npy", "--steps", 8)
    assert_close("logits.npy", expected)
    assert ended.stdout.split()[2] == str(expected.argmax().item())
    heat = np.asarray(Image.open("heatmap.png"))[:, 224:, 0]
    assert heat.shape == (224, 224) and 0.005 < (heat == 255).mean() < 0.2

    turned = Image.Exif()
    turned[0x0112] = 6  # as a phone held upright saves it
    cat.rotate(90, expand=True).save("phone.jpg", exif=turned, quality=98)
    assert run("classify", folder, "phone.jpg", "--steps", 0).stdout.split()[2] == ended.stdout.split()[2]


def test_fashion_resumes_to_the_same_bits():
    run("fashion", "--checkpoint", "whole.safetensors", "--steps", 12)
    run("fashion", "--steps", 5)
    assert "from step 5" in run("fashion", "--steps", 12).stdout
    assert Path("whole.safetensors").read_bytes() == Path("fashion.safetensors").read_bytes()


def test_fashion_reaches_90_percent():
    assert float(re.search(r"accuracy ([\d.]+)%", run("fashion").stdout)[1]) >= 90


def test_splat_paints_the_picture():
    picture = Image.fromarray(skimage.data.coffee())
    picture.save("coffee.png")
    run("splat", "coffee.png", "--steps", 150, "--gaussians", 256)
    painted = Image.open("splat.png")
    assert np.abs(np.asarray(painted, float) - np.asarray(picture.resize(painted.size))).mean() < 14


def test_poisson_solves_its_equation_both_ways():
    lines = run("poisson", "--side", 200).stdout.splitlines()
    by_fft, by_gradients = (float(line.split()[-1]) for line in lines[:2])
    assert by_fft < 1e-10
    assert by_gradients < 2e-6
    red, _, blue = np.asarray(Image.open("poisson.png"), int).transpose(2, 0, 1)
    assert red[100, 150] > blue[100, 150]  # a positive charge
    assert red[100, 50] < blue[100, 50]


@pytest.mark.parametrize(
    ("arguments", "status", "message"),
    [
        (["gpt2", "missing"], 1, "missing/config.json"),
        (["gpt2", ".", "--device", "abacus"], 1, "abacus"),
        (["embed", "."], 2, "TEXT"),
        (["splat", __file__], 1, "picture"),
        (["fashion", "--data", "missing"], 1, "missing/train-images"),
    ],
)
def test_a_mistake_is_explained(arguments, status, message):
    assert message in run(*arguments, status=status).stderr
