/* Python's operators, each as the op that it stands for. */
#include "operators.h"

#include "call.h"
#include "wrappers.h"

/* The op is looked up on first use. */
static const ct_op *find_once(const ct_op **found, const char *name) {
    return *found ? *found : (*found = ct_op_find(name));
}

static PyObject *call_binary(const ct_op *op, PyObject *left, PyObject *right) {
    ct_value values[2];
    values[0].name = values[1].name = NULL;
    int boxed = box_operand(left, &values[0]);
    if (boxed > 0) boxed = box_operand(right, &values[1]);
    if (boxed) return boxed > 0 ? call_boxed(op, values, 2) : NULL;
    bool has_array = PyObject_HasAttrString(is_tensor(left) ? right : left, "__array_interface__");
    return has_array ? call_op(op, (PyObject *[]){left, right}, 2, NULL) : Py_NewRef(Py_NotImplemented);
}

#define BINARY_OPERATORS(X)                                                                                  \
    X(add, "add")                                                                                            \
    X(subtract, "sub")                                                                                       \
    X(multiply, "mul")                                                                                       \
    X(true_divide, "div")                                                                                    \
    X(floor_divide, "floor_divide")                                                                          \
    X(remainder, "remainder")                                                                                \
    X(lshift, "bitwise_left_shift")                                                                          \
    X(rshift, "bitwise_right_shift")                                                                         \
    X(and, "bitwise_and")                                                                                    \
    X(or, "bitwise_or")                                                                                      \
    X(xor, "bitwise_xor")

#define DEFINE_BINARY(slot, name)                                                                            \
    static PyObject *operator_##slot(PyObject *left, PyObject *right) {                                      \
        static const ct_op *op;                                                                              \
        return call_binary(find_once(&op, name), left, right);                                               \
    }
#define DEFINE_WITH_IN_PLACE(slot, name)                                                                     \
    DEFINE_BINARY(slot, name) DEFINE_BINARY(inplace_##slot, "Tensor." name "_")
#define LIST_WITH_IN_PLACE(slot, name)                                                                       \
    {Py_nb_##slot, operator_##slot}, {Py_nb_inplace_##slot, operator_inplace_##slot},

BINARY_OPERATORS(DEFINE_WITH_IN_PLACE)
DEFINE_WITH_IN_PLACE(power, "pow")
DEFINE_BINARY(matrix_multiply, "matmul")

static PyObject *power(PyObject *left, PyObject *right, PyObject *modulus) {
    return modulus == Py_None ? operator_power(left, right) : Py_NewRef(Py_NotImplemented);
}

static PyObject *power_in_place(PyObject *left, PyObject *right, PyObject *modulus) {
    return operator_inplace_power(left, right);
}

static PyObject *compare(PyObject *left, PyObject *right, int relation) {
    static const char *const names[] = {
        [Py_LT] = "lt", [Py_LE] = "le", [Py_EQ] = "eq", [Py_NE] = "ne", [Py_GT] = "gt", [Py_GE] = "ge"};
    static const ct_op *ops[sizeof names / sizeof *names];
    return call_binary(find_once(&ops[relation], names[relation]), left, right);
}

static PyObject *negative(PyObject *self) { return call_op(ct_op_find("neg"), &self, 1, NULL); }
static PyObject *absolute(PyObject *self) { return call_op(ct_op_find("abs"), &self, 1, NULL); }
static PyObject *invert(PyObject *self) { return call_op(ct_op_find("bitwise_not"), &self, 1, NULL); }
static PyObject *positive(PyObject *self) { return Py_NewRef(self); }

void add_operator_slots(PyType_Slot *slots) {
    const PyType_Slot all[] = {{Py_nb_power, power},
                               {Py_nb_inplace_power, power_in_place},
                               {Py_nb_matrix_multiply, operator_matrix_multiply},
                               {Py_tp_richcompare, compare},
                               {Py_nb_negative, negative},
                               {Py_nb_absolute, absolute},
                               {Py_nb_invert, invert},
                               {Py_nb_positive, positive},
                               BINARY_OPERATORS(LIST_WITH_IN_PLACE)};
    memcpy(slots, all, sizeof all);
}
