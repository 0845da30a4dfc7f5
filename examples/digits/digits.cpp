/* Trains a small convolutional network to read handwritten digits, as digits.c does.
 *
 * Usage: digits_cpp digits.csv        CORTEN_DEVICE chooses the device.
 *
 * Each object frees what it owns, and a failure is an exception, which main reports. */
#include <corten/corten.hpp>

#include <chrono>
#include <cstdio>
#include <fstream>

using namespace corten;
using indexing::None;
using indexing::Slice;

namespace {

constexpr int images = 1797, side = 8, pixels = side * side, full_ink = 16, classes = 10;
constexpr int held_out = 360, epochs = 12, batch_size = 32, drawn = 4;

struct Dataset {
    Tensor images; /* [N, 1, 8, 8], from 0 to 1 */
    Tensor labels; /* [N] */

    Dataset subset(const Tensor &rows) const {
        return {images.index_select(0, rows), labels.index_select(0, rows)};
    }
};

/* Each line of the file is 64 pixels and then the digit. */
Dataset read_digits(const char *path) {
    std::ifstream file(path);
    if (!file) throw std::runtime_error("cannot open the file");
    std::vector<int64_t> numbers;
    for (int64_t number = 0; file >> number; file.ignore()) numbers.push_back(number);
    if (numbers.size() != images * (pixels + 1))
        throw std::runtime_error("the file does not hold 1,797 digits");

    const Tensor table = from(numbers, {images, pixels + 1});
    const Tensor ink = table[{Slice(), Slice(None, pixels)}] / full_ink;
    return {ink.view({-1, 1, side, side}), table[{Slice(), pixels}]};
}

struct Network : nn::Module {
    nn::Conv2d first = register_module("first", nn::Conv2d(1, 16, 3, nn::Conv2dOptions().padding(1)));
    nn::Conv2d second = register_module("second", nn::Conv2d(16, 32, 3, nn::Conv2dOptions().padding(1)));
    nn::Linear last = register_module("last", nn::Linear(512, classes));

    Tensor forward(Tensor x) const {
        x = first(x).relu();  /* [N, 16, 8, 8] */
        x = second(x).relu(); /* [N, 32, 8, 8] */
        x = max_pool2d(x, 2); /* [N, 32, 4, 4] */
        return last(x.flatten(1));
    }
};

/* One pass over the data in a random order. Returns the mean loss. */
double train_epoch(const Network &net, const optim::Optimizer &optimizer, const Dataset &data) {
    const std::vector<Tensor> order =
        batches(data.labels.numel(), batch_size, BatchesOptions().shuffle(true));
    const Tensor total = zeros({});
    for (const Tensor &rows : order) {
        const FuseGuard step; /* its ops run together, as it ends */
        const Dataset batch = data.subset(rows);
        const Tensor loss = cross_entropy(net.forward(batch.images), batch.labels,
                                          CrossEntropyOptions().label_smoothing(0.1));
        optimizer.zero_grad();
        loss.backward();
        optimizer.step();
        total += loss.detach();
    }
    return total.item<double>() / static_cast<double>(order.size());
}

Tensor guess(const Network &net, const Tensor &pictures) {
    const NoGradGuard inference;
    const FuseGuard fused;
    return net.forward(pictures).argmax(1);
}

void draw(const Dataset &data, const Tensor &guesses) {
    const std::string shades = " .:+#@";
    const Tensor levels = (data.images * 5).clamp(0, 5).floor();
    for (int row = 0; row < side; row++) {
        std::string line;
        for (int image = 0; image < drawn; image++) {
            for (const int level : levels[{image, 0, row}].to_vector<int>()) line.append(2, shades.at(level));
            line += "   ";
        }
        std::puts(line.c_str());
    }
    for (int image = 0; image < drawn; image++)
        std::printf(" guess %d, truth %d  ", guesses[image].item<int>(), data.labels[image].item<int>());
    std::puts("");
}

void run(const char *path) {
    const Dataset all = read_digits(path);
    const Tensor order = randperm(images);
    const Dataset test = all.subset(order[Slice(None, held_out)]);
    const Dataset train = all.subset(order[Slice(held_out)]);
    const Network net;
    const optim::AdamW optimizer(net.parameters(), 0.01);
    const optim::lr_scheduler::CosineAnnealingLR schedule(optimizer, epochs);
    std::printf("Corten %s on %s (CPU: %s, %d threads)\n", version().c_str(), all.images.device().c_str(),
                ct_cpu_isa(), static_cast<int>(get_num_threads()));

    const auto start = std::chrono::steady_clock::now();
    for (int epoch = 0; epoch < epochs; epoch++) {
        const double loss = train_epoch(net, optimizer, train);
        schedule.step();
        const std::chrono::duration<double> elapsed = std::chrono::steady_clock::now() - start;
        std::printf("epoch %2d/%d  loss %.4f  %5.2f s\n", epoch + 1, epochs, loss, elapsed.count());
        std::fflush(stdout);
    }

    const Tensor guesses = guess(net, test.images);
    const double accuracy = (guesses == test.labels).to(kFloat32).mean().item<double>();
    std::printf("\naccuracy %.1f%% on %d held-out images\n\n", 100 * accuracy, held_out);
    draw(test, guesses);
}

} // namespace

int main(int argc, char **argv) {
    if (argc != 2) {
        std::fprintf(stderr, "usage: %s digits.csv\n", argv[0]);
        return 2;
    }
    try {
        run(argv[1]);
        return 0;
    } catch (const std::exception &error) {
        std::fprintf(stderr, "%s %s: %s\n", argv[0], argv[1], error.what());
        return 1;
    }
}
