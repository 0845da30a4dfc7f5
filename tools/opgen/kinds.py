"""The types that a signature may use, and how each is spelled in C and Python."""

from dataclasses import dataclass, replace


@dataclass(frozen=True)
class Kind:
    c: str  # as an argument
    python: str = ""
    boxed: str = ""  # its parameter_type; empty if only C has it
    member: str = "handle"  # of the `argument` union
    none: str = "CT_NONE"
    check: str = ""  # a function of ops/support/entry.h, or a handle's object_kind
    has_forms: bool = False  # its check is told what the op `takes`
    field: str = ""  # as an option, where that differs
    flags: tuple[str, ...] = ()  # of call/descriptor.h
    item: str = ""  # in Python, of one that may be spread over the remaining positional arguments: x.view(2, 3)


def handle_kind(c: str, name: str) -> Kind:
    return Kind(c, name, f"TYPE_{name.upper()}", check=f"KIND_{name.upper()}")


INTS = Kind("ct_ints", "int | Sequence[int]", "TYPE_INTS", "ints", "CT_NO_INTS", "check_ints", flags=("TAKES_ONE",))
TENSORS = Kind("const ct_list *", "Sequence[Tensor]", "TYPE_TENSORS", check="check_tensors", has_forms=True)

PARAMETER_KINDS = {
    "Tensor": Kind("const ct_tensor *", "Tensor", "TYPE_TENSOR", check="check_tensor", has_forms=True),
    "Operand": Kind("const ct_tensor *", "Tensor | complex", "TYPE_OPERAND", check="check_tensor", has_forms=True),
    "Scalar": Kind("const ct_tensor *", "Tensor | complex", "TYPE_SCALAR", check="check_scalar", has_forms=True),
    "Tensors": TENSORS,
    "SpreadTensors": replace(TENSORS, item="Tensor"),
    "OneOrMore": replace(TENSORS, python="Tensor | Sequence[Tensor]", flags=("TAKES_ONE",)),
    "MaybeTensors": replace(
        TENSORS,
        python="Tensor | Sequence[Tensor | None]",
        check="expect_gradients",
        has_forms=False,
        flags=("TAKES_ONE", "TAKES_GAPS"),
    ),
    "Module": handle_kind("const ct_module *", "Module"),
    "MutableModule": handle_kind("ct_module *", "Module"),
    "Dict": handle_kind("const ct_dict *", "Dict"),
    "MutableDict": handle_kind("ct_dict *", "Dict"),
    "Scheduler": handle_kind("const ct_scheduler *", "Scheduler"),
    "MutableScheduler": handle_kind("ct_scheduler *", "Scheduler"),
    "Plan": handle_kind("const ct_plan *", "Plan"),
    "MutablePlan": handle_kind("ct_plan *", "Plan"),
    "Modules": Kind("const ct_list *", "Sequence[Module]", "TYPE_MODULES", check="check_modules", item="Module"),
    "Generator": handle_kind("ct_generator *", "Generator"),
    "UnchangedGenerator": handle_kind("const ct_generator *", "Generator"),
    "Function": Kind("const ct_function *", "Callable[..., Any]", "TYPE_FUNCTION", check="KIND_FUNCTION"),
    "Hook": handle_kind("ct_hook *", "Hook"),
    "Optimizer": handle_kind("const ct_optimizer *", "Optimizer"),
    "MutableOptimizer": handle_kind("ct_optimizer *", "Optimizer"),
    "bool": Kind("bool", "bool", "TYPE_BOOL", "integer", "CT_NO_INT", field="ct_flag"),
    "int": Kind("int64_t", "int", "TYPE_INT", "integer", "CT_NO_INT"),
    "float": Kind("double", "float", "TYPE_FLOAT", "real", "NAN"),
    "Ints": INTS,
    "Sizes": replace(INTS, item="int"),
    "MaybeInts": replace(INTS, python="int | Sequence[int | None]", flags=("TAKES_ONE", "TAKES_GAPS")),
    "IntsPair": replace(INTS, python="Sequence[Sequence[int]]", boxed="TYPE_INTS_PAIR", flags=()),
    "Seed": Kind("uint64_t", "int", "TYPE_SEED", "integer"),
    "Floats": Kind(
        "ct_floats",
        "float | Sequence[float]",
        "TYPE_FLOATS",
        "floats",
        "CT_NO_FLOATS",
        "check_floats",
        flags=("TAKES_ONE",),
    ),
    "DType": Kind("ct_dtype", "dtype", "TYPE_DTYPE", "integer", "CT_NO_DTYPE", "check_dtype", True, "ct_dtype_option"),
    "Device": Kind("const char *", "device | str", "TYPE_STRING", "string", "NULL"),
    "str": Kind("const char *", "str", "TYPE_STRING", "string", "NULL", "check_string"),
    "Path": Kind("const char *", "str | bytes", "TYPE_STRING", "string", "NULL", "check_string"),
    "Indices": Kind("ct_indices", "Any", "TYPE_INDICES", "indices", check="check_indices"),
    "Span": Kind("ct_span", check="check_span"),
    "Destructor": Kind("ct_destructor", none="NULL"),
    "Forward": Kind("ct_forward_function", none="NULL"),
    "Pointer": Kind("void *", none="NULL"),
}


@dataclass(frozen=True)
class Result:
    c: str
    python: str
    failure: str  # what the body is taken to have returned when an argument is refused
    end: str  # the statements that close the op's scope around the expression {}
    give: str  # boxes the expression {}
    fields: tuple[str, ...] = ()  # of a struct of handles


def handle_result(c: str, python: str, kind: str) -> Result:
    return Result(c, python, "NULL", "return op_end(&scope, {});", f"give_handle(outcome, {kind}, NULL, {{}})")


def struct_result(c: str, python: str, kind: str, *fields: str) -> Result:
    end = f"{c} results = {{}}; op_end_each(&scope, &results, sizeof results); return results;"
    gives = "".join(f'; give_handle(outcome, {kind}, "{field}", results.{field})' for field in fields)
    return Result(c, python, f"({c}){{0}}", end, f"{c} results = {{}}{gives}", fields)


def plain_result(c: str, python: str, failure: str, give: str) -> Result:
    return Result(c, python, failure, f"{c} result = {{}}; return op_end_status(&scope) ? {failure} : result;", give)


END_WITH_STATUS = "{}; return op_end_status(&scope);"
PAIR = ("CT_VALUE_TENSOR", "values", "indices")

RESULTS = {
    "Tensor": handle_result("ct_tensor *", "Tensor", "CT_VALUE_TENSOR"),
    "Tensors": handle_result("ct_list *", "tuple[Tensor, ...]", "CT_VALUE_LIST"),
    "MaybeTensors": handle_result("ct_list *", "tuple[Any, ...]", "CT_VALUE_LIST"),
    "Module": handle_result("ct_module *", "Module", "CT_VALUE_MODULE"),
    "Optimizer": handle_result("ct_optimizer *", "Optimizer", "CT_VALUE_OPTIMIZER"),
    "Generator": handle_result("ct_generator *", "Generator", "CT_VALUE_GENERATOR"),
    "Hook": handle_result("ct_hook *", "Hook", "CT_VALUE_HOOK"),
    "Dict": handle_result("ct_dict *", "Dict", "CT_VALUE_DICT"),
    "Scheduler": handle_result("ct_scheduler *", "Scheduler", "CT_VALUE_SCHEDULER"),
    "Plan": handle_result("ct_plan *", "Plan", "CT_VALUE_PLAN"),
    "Attention": struct_result("ct_attention_result", "Any", "CT_VALUE_TENSOR", "output", "weights"),
    "Recurrent": struct_result("ct_recurrent_result", "Any", "CT_VALUE_TENSOR", "output", "h_n", "c_n"),
    "ValuesIndices": struct_result("ct_values_indices", "ValuesIndices", *PAIR),
    "VarMean": struct_result("ct_var_mean_result", "tuple[Tensor, Tensor]", "CT_VALUE_TENSOR", "var", "mean"),
    "StdMean": struct_result("ct_std_mean_result", "Any", "CT_VALUE_TENSOR", "std", "mean"),
    "Aminmax": struct_result("ct_aminmax_result", "Any", "CT_VALUE_TENSOR", "min", "max"),
    "Histogram": struct_result("ct_histogram_result", "Any", "CT_VALUE_TENSOR", "hist", "bin_edges"),
    "Frexp": struct_result("ct_frexp_result", "Any", "CT_VALUE_TENSOR", "mantissa", "exponent"),
    "LuFactor": struct_result("ct_lu_factor_result", "Any", "CT_VALUE_TENSOR", "LU", "pivots"),
    "CholeskyEx": struct_result("ct_cholesky_ex_result", "Any", "CT_VALUE_TENSOR", "L", "info"),
    "InvEx": struct_result("ct_inv_ex_result", "Any", "CT_VALUE_TENSOR", "inverse", "info"),
    "SolveEx": struct_result("ct_solve_ex_result", "Any", "CT_VALUE_TENSOR", "result", "info"),
    "Unique": struct_result("ct_unique_result", "Any", "CT_VALUE_TENSOR", "output", "inverse_indices", "counts"),
    "LU": struct_result("ct_lu_result", "Any", "CT_VALUE_TENSOR", "P", "L", "U"),
    "QR": struct_result("ct_qr_result", "Any", "CT_VALUE_TENSOR", "Q", "R"),
    "SVD": struct_result("ct_svd_result", "Any", "CT_VALUE_TENSOR", "U", "S", "Vh"),
    "Eig": struct_result("ct_eig_result", "Any", "CT_VALUE_TENSOR", "eigenvalues", "eigenvectors"),
    "Slogdet": struct_result("ct_slogdet_result", "Any", "CT_VALUE_TENSOR", "sign", "logabsdet"),
    "Lstsq": struct_result(
        "ct_lstsq_result", "Any", "CT_VALUE_TENSOR", "solution", "residuals", "rank", "singular_values"
    ),
    "OutputsProducts": struct_result(
        "ct_outputs_products", "tuple[tuple[Tensor, ...], tuple[Tensor, ...]]", "CT_VALUE_LIST", "outputs", "products"
    ),
    "bool": plain_result("bool", "bool", "false", "give_integer(outcome, CT_VALUE_BOOL, {})"),
    "Seed": plain_result("uint64_t", "int", "0", "give_natural(outcome, {})"),
    "int": plain_result("int64_t", "int", "-1", "give_integer(outcome, CT_VALUE_INT, {})"),
    "float": plain_result("double", "float", "NAN", "give_real(outcome, {})"),
    "str": plain_result("const char *", "str", "NULL", "give_string(outcome, {})"),
    "MaybeStr": plain_result("const char *", "str | None", "NULL", "give_string(outcome, {})"),
    "None": Result("ct_status", "None", "failed()", END_WITH_STATUS, "{}"),
    # An in-place op: a status in C, and its first argument in a binding.
    "Self": Result(
        "ct_status", "Tensor", "failed()", END_WITH_STATUS, "if (give_again(outcome, NULL, a[0].handle)) {}"
    ),
}
