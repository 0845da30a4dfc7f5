# frozen_string_literal: true

module Corten
  module NN
    # Losses and distances, one to a line: the class, its function, and its settings with their defaults.
    class Loss < FunctionLayer
      def forward(*inputs) = call_function(*inputs)

      define :L1Loss, :l1_loss, reduction: "mean"
      define :MSELoss, :mse_loss, reduction: "mean"
      define :SmoothL1Loss, :smooth_l1_loss, reduction: "mean", beta: 1.0
      define :HuberLoss, :huber_loss, reduction: "mean", delta: 1.0
      define :CrossEntropyLoss, :cross_entropy, weight: nil, ignore_index: -100, reduction: "mean", label_smoothing: 0.0
      define :NLLLoss, :nll_loss, weight: nil, ignore_index: -100, reduction: "mean"
      define :BCELoss, :binary_cross_entropy, weight: nil, reduction: "mean"
      define :BCEWithLogitsLoss, :binary_cross_entropy_with_logits, weight: nil, reduction: "mean", pos_weight: nil
      define :KLDivLoss, :kl_div, reduction: "mean", log_target: false
      define :PoissonNLLLoss, :poisson_nll_loss, log_input: true, full: false, eps: 1e-8, reduction: "mean"
      define :GaussianNLLLoss, :gaussian_nll_loss, full: false, eps: 1e-6, reduction: "mean"
      define :CTCLoss, :ctc_loss, blank: 0, reduction: "mean", zero_infinity: false
      define :SoftMarginLoss, :soft_margin_loss, reduction: "mean"
      define :HingeEmbeddingLoss, :hinge_embedding_loss, margin: 1.0, reduction: "mean"
      define :CosineEmbeddingLoss, :cosine_embedding_loss, margin: 0.0, reduction: "mean"
      define :MarginRankingLoss, :margin_ranking_loss, margin: 0.0, reduction: "mean"
      define :MultiMarginLoss, :multi_margin_loss, p: 1, margin: 1.0, weight: nil, reduction: "mean"
      define :MultiLabelMarginLoss, :multilabel_margin_loss, reduction: "mean"
      define :MultiLabelSoftMarginLoss, :multilabel_soft_margin_loss, weight: nil, reduction: "mean"
      define :TripletMarginLoss, :triplet_margin_loss, margin: 1.0, p: 2.0, eps: 1e-6, swap: false, reduction: "mean"

      define :CosineSimilarity, :cosine_similarity, dim: 1, eps: 1e-8
      define :PairwiseDistance, :pairwise_distance, p: 2.0, eps: 1e-6, keepdim: false
    end
    private_constant :Loss
  end
end
