/* Saying what a file is, and what to do with it, when it is in no format that Corten reads. */
#include "io/reading.h"

#define AT(place, literal) place, sizeof(literal) - 1, literal

static const struct {
    size_t place, length;
    const char *magic, *name, *advice;
} known[] = {
    {AT(0, "MATLAB "), "a MATLAB file", "read it with scipy.io.loadmat, and save it with numpy.savez"},
    {AT(0, "\x89HDF\r\n"), "HDF5, as Keras and netCDF-4 write",
     "read it with h5py, and save it with numpy.savez"},
    {AT(0, "CDF\1"), "netCDF", "read it with scipy.io.netcdf_file, and save it with numpy.savez"},
    {AT(0, "CDF\2"), "netCDF", "read it with scipy.io.netcdf_file, and save it with numpy.savez"},
    {AT(0, "lmgg"), "GGML, which came before GGUF", "use the model's GGUF file"},
    {AT(0, "tjgg"), "GGML, which came before GGUF", "use the model's GGUF file"},
    {AT(4, "TFL3"), "a TensorFlow Lite model", "use the model's safetensors"},
    {AT(0, "PAR1"), "Parquet", "read it with pyarrow, and save it with numpy.savez"},
    {AT(0, "ARROW1"), "Arrow", "read it with pyarrow, and save it with numpy.savez"},
    {AT(0, "%%MatrixMarket"), "Matrix Market", "read it with scipy.io.mmread, and save it with save_npz"},
    {AT(0, "\x89PNG"), "a PNG picture", "decode it with an image library"},
    {AT(0, "\xff\xd8\xff"), "a JPEG picture", "decode it with an image library"},
    {AT(0, "BZh"), "compressed with bzip2", "unpack it first"},
    {AT(0, "\xfd\x37zXZ"), "compressed with xz", "unpack it first"},
    {AT(0, "\x28\xb5\x2f\xfd"), "compressed with zstd", "unpack it first"},
    {AT(0, "7z\xbc\xaf"), "a 7-Zip archive", "unpack it first"},
    {AT(257, "ustar"), "a tar archive",
     "unpack it, or if it is from PyTorch 0.1, save it again with a later one"},
};

/* ONNX has no magic. Its writers begin with the small version number, field 1, and then some later field. */
static bool looks_like_onnx(const unsigned char *head) {
    return head[0] == 0x08 && head[1] > 0 && head[1] < 32 && head[2] &&
           strchr("\x12\x1a\x22\x28\x32\x3a\x42", head[2]);
}

bool expect_no_other_format(const char *head, int64_t size) {
    if (!size) return fail_format("it is empty");
    if (looks_like_onnx((const unsigned char *)head)) return true;
    for (size_t i = 0; i < sizeof known / sizeof *known; i++)
        if (!memcmp(head + known[i].place, known[i].magic, known[i].length))
            return fail_unsupported("it is %s, which is not supported; %s", known[i].name, known[i].advice);
    if (head[0] == '\x80' && head[1] >= 2 && head[1] <= 5)
        return fail_unsupported(
            "it is a bare pickle, and not PyTorch's; save its contents with torch.save or numpy.savez");
    const char *text = head + strspn(head, "\xef\xbb\xbf \t\r\n");
    if (strstr(text, "version https://git-lfs") == text)
        return fail_format("it is a Git LFS pointer, not the data; fetch that with `git lfs pull`");
    return *text != '<' || fail_format("it is a web page, not the data; download it again");
}

bool refuse_format(const char *head, int64_t size) {
    if (!expect_no_other_format(head, size)) return false;
    if (looks_like_onnx((const unsigned char *)head))
        return fail_unsupported("it is an ONNX model; load it with ct_onnx_load, or onnx.load in a binding");
    return fail_format("it is %snot safetensors, GGUF, .npy, .npz, a PyTorch file or IDX",
                       size < 9 ? "truncated, or " : "");
}
