/* Generated from the op table by `make generate`. Do not edit. */
#include "device/cpu/kernels/compiled.h"

static void loop_1(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(5, vf32 v0 = READ(1); vf32 v1 = READ(2); vf32 v2 = READ(3); vf32 v3 = READ(4);
                vf32 v4 = add_f32(v0, v1); vf32 v5 = mul_f32(v3, v4); vf32 v6 = add_f32(v2, v5);
                WRITE(0, v6);)
}

static void loop_2(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(6, vf32 v0 = READ(1); vf32 v1 = READ(2); vf32 v2 = READ(3); vf32 v3 = READ(4);
                vf32 v4 = READ(5); vf32 v5 = splat_f32((float)2.0); vf32 v6 = splat_f32((float)1.0);
                vf32 v7 = add_f32(v0, v1); vf32 v8 = mul_f32(v5, v7); vf32 v9 = lt_f32(v8, v4);
                vf32 v10 = sub_f32(v3, v2); vf32 v11 = sub_f32(v4, v6); vf32 v12 = maximum_f32(v11, v6);
                vf32 v13 = div_f32(v10, v12); vf32 v14 = mul_f32(v13, v7); vf32 v15 = add_f32(v2, v14);
                vf32 v16 = sub_f32(v11, v7); vf32 v17 = mul_f32(v13, v16); vf32 v18 = sub_f32(v3, v17);
                vf32 v19 = where_f32(v9, v15, v18); WRITE(0, v19);)
}

static void loop_3(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(4, vf32 v0 = READ(1); vf32 v1 = READ(2); vf32 v2 = READ(3); vf32 v3 = sub_f32(v2, v1);
                vf32 v4 = mul_f32(v0, v3); vf32 v5 = add_f32(v1, v4); WRITE(0, v5);)
}

static void loop_4(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(4, vf32 v0 = READ(1); vf32 v1 = READ(2); vf32 v2 = READ(3); vf32 v3 = lt_f32(v0, v2);
                vf32 v4 = where_f32(v3, v0, v1); WRITE(0, v4);)
}

static void loop_5(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(6, vf32 v0 = READ(1); vf32 v1 = READ(2); vf32 v2 = READ(3); vf32 v3 = READ(4);
                vf32 v4 = READ(5); vf32 v5 = splat_f32((float)-2.0); vf32 v6 = splat_f32((float)0.5);
                vf32 v7 = splat_f32((float)6.283185307179586); vf32 v8 = add_f32(v0, v6);
                vf32 v9 = mul_f32(v8, v4); vf32 v10 = log_f32(v9); vf32 v11 = mul_f32(v5, v10);
                vf32 v12 = sqrt_f32(v11); vf32 v13 = mul_f32(v3, v12); vf32 v14 = mul_f32(v7, v1);
                vf32 v15 = cos_f32(v14); vf32 v16 = mul_f32(v13, v15); vf32 v17 = add_f32(v2, v16);
                WRITE(0, v17);)
}

static void loop_6(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(3, vf32 v0 = READ(1); vf32 v1 = READ(2); vf32 v2 = le_f32(v1, v0); WRITE(0, v2);)
}

static void loop_7(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(4, vf32 v0 = READ(1); vf32 v1 = READ(2); vf32 v2 = READ(3); vf32 v3 = splat_f32((float)0.5);
                vf32 v4 = abs_f32(v0); vf32 v5 = add_f32(v4, v3); vf32 v6 = mul_f32(v5, v1);
                vf32 v7 = minimum_f32(v6, v2); WRITE(0, v7);)
}

static void loop_8(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(4, vf32 v0 = READ(1); vf32 v1 = READ(2); vf32 v2 = READ(3); vf32 v3 = mul_f32(v0, v1);
                vf32 v4 = mul_f32(v3, v2); WRITE(0, v4);)
}

static void loop_9(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(4, vf32 v0 = READ(1); vf32 v1 = READ(2); vf32 v2 = READ(3); vf32 v3 = mul_f32(v2, v0);
                vf32 v4 = mul_f32(v3, v1); WRITE(0, v4);)
}

static void loop_10(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(9, vf32 v0 = READ(3); vf32 v1 = READ(4); vf32 v2 = READ(5); vf32 v3 = READ(6);
                vf32 v4 = READ(7); vf32 v5 = READ(8); vf32 v6 = splat_f32((float)0.0);
                vf32 v7 = splat_f32((float)1.0); vf32 v8 = splat_f32((float)-1.0); vf32 v9 = le_f32(v1, v2);
                vf32 v10 = add_f32(v0, v9); vf32 v11 = mul_f32(v4, v5); vf32 v12 = sub_f32(v3, v11);
                vf32 v13 = maximum_f32(v12, v6); vf32 v14 = mul_f32(v1, v13); vf32 v15 = add_f32(v5, v7);
                vf32 v16 = div_f32(v14, v15); vf32 v17 = sub_f32(v2, v1); vf32 v18 = where_f32(v9, v17, v8);
                WRITE(0, v10); WRITE(1, v16); WRITE(2, v18);)
}

static void loop_11(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(6, vf32 v0 = READ(1); vf32 v1 = READ(2); vf32 v2 = READ(3); vf32 v3 = READ(4);
                vf32 v4 = READ(5); vf32 v5 = splat_f32((float)1.0); vf32 v6 = splat_f32((float)0.5);
                vf32 v7 = sub_f32(v5, v1); vf32 v8 = mul_f32(v7, v4); vf32 v9 = sub_f32(v0, v6);
                vf32 v10 = abs_f32(v9); vf32 v11 = sub_f32(v6, v10); vf32 v12 = mul_f32(v11, v11);
                vf32 v13 = div_f32(v2, v12); vf32 v14 = add_f32(v13, v3); vf32 v15 = div_f32(v8, v14);
                vf32 v16 = log_f32(v15); WRITE(0, v16);)
}

static void loop_12(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(4, vf32 v0 = READ(1); vf32 v1 = READ(2); vf32 v2 = READ(3); vf32 v3 = splat_f32((float)1.0);
                vf32 v4 = sub_f32(v2, v3); vf32 v5 = sub_f32(v0, v3); vf32 v6 = sub_f32(v5, v1);
                vf32 v7 = abs_f32(v6); vf32 v8 = sub_f32(v4, v7); vf32 v9 = abs_f32(v8);
                vf32 v10 = sub_f32(v4, v9); WRITE(0, v10);)
}

static void loop_13(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(4, vf32 v0 = READ(1); vf32 v1 = READ(2); vf32 v2 = READ(3); vf32 v3 = splat_f32((float)1.0);
                vf32 v4 = splat_f32((float)0.0); vf32 v5 = sub_f32(v0, v3); vf32 v6 = sub_f32(v5, v1);
                vf32 v7 = maximum_f32(v6, v4); vf32 v8 = sub_f32(v2, v3); vf32 v9 = minimum_f32(v7, v8);
                WRITE(0, v9);)
}

static void loop_14(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(4, vf32 v0 = READ(1); vf32 v1 = READ(2); vf32 v2 = READ(3); vf32 v3 = where_f32(v0, v1, v2);
                WRITE(0, v3);)
}

static void loop_15(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(3, vf32 v0 = READ(1); vf32 v1 = READ(2); vf32 v2 = splat_f32((float)0.0);
                vf32 v3 = where_f32(v0, v1, v2); WRITE(0, v3);)
}

static void loop_16(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(3, vf32 v0 = READ(1); vf32 v1 = READ(2); vf32 v2 = splat_f32((float)0.0);
                vf32 v3 = where_f32(v0, v2, v1); WRITE(0, v3);)
}

static void loop_17(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(4, vf32 v0 = READ(1); vf32 v1 = READ(2); vf32 v2 = READ(3); vf32 v3 = splat_f32((float)1.0);
                vf32 v4 = sub_f32(v1, v3); vf32 v5 = where_f32(v0, v4, v2); WRITE(0, v5);)
}

static void loop_18(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(3, vf32 v0 = READ(1); vf32 v1 = READ(2); vf32 v2 = splat_f32((float)0.0);
                vf32 v3 = eq_f32(v0, v2); vf32 v4 = mul_f32(v1, v0); vf32 v5 = where_f32(v3, v2, v4);
                WRITE(0, v5);)
}

static void loop_19(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(4, vf32 v0 = READ(1); vf32 v1 = READ(2); vf32 v2 = READ(3); vf32 v3 = splat_f32((float)1e-07);
                vf32 v4 = lt_f32(v2, v1); vf32 v5 = add_f32(v1, v3); vf32 v6 = div_f32(v2, v5);
                vf32 v7 = mul_f32(v0, v6); vf32 v8 = where_f32(v4, v7, v0); WRITE(0, v8);)
}

static void loop_20(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(3, vf32 v0 = READ(1); vf32 v1 = READ(2); vf32 v2 = mul_f32(v0, v1); WRITE(0, v2);)
}

static void loop_21(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(3, vf32 v0 = READ(1); vf32 v1 = READ(2); vf32 v2 = mul_f32(v1, v0); WRITE(0, v2);)
}

static void loop_22(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(2, vf32 v0 = READ(1); vf32 v1 = neg_f32(v0); WRITE(0, v1);)
}

static void loop_23(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(2, vf32 v0 = READ(1); vf32 v1 = abs_f32(v0); WRITE(0, v1);)
}

static void loop_24(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(3, vf32 v0 = READ(1); vf32 v1 = READ(2); vf32 v2 = splat_f32((float)0.0);
                vf32 v3 = lt_f32(v2, v0); vf32 v4 = lt_f32(v0, v2); vf32 v5 = sub_f32(v3, v4);
                vf32 v6 = mul_f32(v1, v5); WRITE(0, v6);)
}

static void loop_25(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(2, vf32 v0 = READ(1); vf32 v1 = splat_f32((float)0.0); vf32 v2 = lt_f32(v1, v0);
                vf32 v3 = lt_f32(v0, v1); vf32 v4 = sub_f32(v2, v3); WRITE(0, v4);)
}

static void loop_26(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(2, vf32 v0 = READ(1); vf32 v1 = splat_f32((float)1.0); vf32 v2 = div_f32(v1, v0);
                WRITE(0, v2);)
}

static void loop_27(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(3, vf32 v0 = READ(1); vf32 v1 = READ(2); vf32 v2 = neg_f32(v1); vf32 v3 = mul_f32(v2, v0);
                vf32 v4 = mul_f32(v3, v0); WRITE(0, v4);)
}

static void loop_28(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(3, vf32 v0 = READ(1); vf32 v1 = READ(2); vf32 v2 = maximum_f32(v0, v1); WRITE(0, v2);)
}

static void loop_29(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(4, vf32 v0 = READ(1); vf32 v1 = READ(2); vf32 v2 = READ(3); vf32 v3 = splat_f32((float)0.0);
                vf32 v4 = splat_f32((float)2.0); vf32 v5 = lt_f32(v0, v1); vf32 v6 = eq_f32(v0, v1);
                vf32 v7 = div_f32(v2, v4); vf32 v8 = where_f32(v6, v7, v2); vf32 v9 = where_f32(v5, v3, v8);
                WRITE(0, v9);)
}

static void loop_30(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(4, vf32 v0 = READ(1); vf32 v1 = READ(2); vf32 v2 = READ(3); vf32 v3 = splat_f32((float)0.0);
                vf32 v4 = splat_f32((float)2.0); vf32 v5 = lt_f32(v1, v0); vf32 v6 = eq_f32(v0, v1);
                vf32 v7 = div_f32(v2, v4); vf32 v8 = where_f32(v6, v7, v2); vf32 v9 = where_f32(v5, v3, v8);
                WRITE(0, v9);)
}

static void loop_31(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(3, vf32 v0 = READ(1); vf32 v1 = READ(2); vf32 v2 = minimum_f32(v0, v1); WRITE(0, v2);)
}

static void loop_32(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(4, vf32 v0 = READ(1); vf32 v1 = READ(2); vf32 v2 = READ(3); vf32 v3 = splat_f32((float)0.5);
                vf32 v4 = splat_f32((float)1.0); vf32 v5 = abs_f32(v2); vf32 v6 = lt_f32(v5, v3);
                vf32 v7 = sub_f32(v1, v0); vf32 v8 = mul_f32(v2, v7); vf32 v9 = add_f32(v0, v8);
                vf32 v10 = sub_f32(v4, v2); vf32 v11 = mul_f32(v7, v10); vf32 v12 = sub_f32(v1, v11);
                vf32 v13 = where_f32(v6, v9, v12); WRITE(0, v13);)
}

static void loop_33(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(3, vf32 v0 = READ(1); vf32 v1 = READ(2); vf32 v2 = splat_f32((float)1.0);
                vf32 v3 = sub_f32(v2, v0); vf32 v4 = mul_f32(v1, v3); WRITE(0, v4);)
}

static void loop_34(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(4, vf32 v0 = READ(1); vf32 v1 = READ(2); vf32 v2 = READ(3); vf32 v3 = sub_f32(v1, v0);
                vf32 v4 = mul_f32(v2, v3); WRITE(0, v4);)
}

static void loop_35(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(3, vf32 v0 = READ(1); vf32 v1 = READ(2); vf32 v2 = ne_f32(v1, v1); vf32 v3 = lt_f32(v1, v0);
                vf32 v4 = maximum_f32(v2, v3); vf32 v5 = where_f32(v4, v0, v1); WRITE(0, v5);)
}

static void loop_36(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(4, vf32 v0 = READ(1); vf32 v1 = READ(2); vf32 v2 = READ(3); vf32 v3 = splat_f32((float)0.5);
                vf32 v4 = splat_f32((float)0.0); vf32 v5 = eq_f32(v0, v1); vf32 v6 = ne_f32(v1, v1);
                vf32 v7 = lt_f32(v1, v0); vf32 v8 = maximum_f32(v6, v7); vf32 v9 = where_f32(v5, v3, v8);
                vf32 v10 = eq_f32(v9, v4); vf32 v11 = mul_f32(v2, v9); vf32 v12 = where_f32(v10, v4, v11);
                WRITE(0, v12);)
}

static void loop_37(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(4, vf32 v0 = READ(1); vf32 v1 = READ(2); vf32 v2 = READ(3); vf32 v3 = splat_f32((float)0.5);
                vf32 v4 = splat_f32((float)1.0); vf32 v5 = splat_f32((float)0.0); vf32 v6 = eq_f32(v0, v1);
                vf32 v7 = ne_f32(v1, v1); vf32 v8 = lt_f32(v1, v0); vf32 v9 = maximum_f32(v7, v8);
                vf32 v10 = where_f32(v6, v3, v9); vf32 v11 = eq_f32(v10, v4); vf32 v12 = sub_f32(v4, v10);
                vf32 v13 = mul_f32(v2, v12); vf32 v14 = where_f32(v11, v5, v13); WRITE(0, v14);)
}

static void loop_38(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(3, vf32 v0 = READ(1); vf32 v1 = READ(2); vf32 v2 = ne_f32(v1, v1); vf32 v3 = lt_f32(v0, v1);
                vf32 v4 = maximum_f32(v2, v3); vf32 v5 = where_f32(v4, v0, v1); WRITE(0, v5);)
}

static void loop_39(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(4, vf32 v0 = READ(1); vf32 v1 = READ(2); vf32 v2 = READ(3); vf32 v3 = splat_f32((float)0.5);
                vf32 v4 = splat_f32((float)0.0); vf32 v5 = eq_f32(v0, v1); vf32 v6 = ne_f32(v1, v1);
                vf32 v7 = lt_f32(v0, v1); vf32 v8 = maximum_f32(v6, v7); vf32 v9 = where_f32(v5, v3, v8);
                vf32 v10 = eq_f32(v9, v4); vf32 v11 = mul_f32(v2, v9); vf32 v12 = where_f32(v10, v4, v11);
                WRITE(0, v12);)
}

static void loop_40(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(4, vf32 v0 = READ(1); vf32 v1 = READ(2); vf32 v2 = READ(3); vf32 v3 = splat_f32((float)0.5);
                vf32 v4 = splat_f32((float)1.0); vf32 v5 = splat_f32((float)0.0); vf32 v6 = eq_f32(v0, v1);
                vf32 v7 = ne_f32(v1, v1); vf32 v8 = lt_f32(v0, v1); vf32 v9 = maximum_f32(v7, v8);
                vf32 v10 = where_f32(v6, v3, v9); vf32 v11 = eq_f32(v10, v4); vf32 v12 = sub_f32(v4, v10);
                vf32 v13 = mul_f32(v2, v12); vf32 v14 = where_f32(v11, v5, v13); WRITE(0, v14);)
}

static void loop_41(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(3, vf32 v0 = READ(1); vf32 v1 = READ(2); vf32 v2 = add_f32(v0, v1); WRITE(0, v2);)
}

static void loop_42(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(3, vf32 v0 = READ(1); vf32 v1 = READ(2); vf32 v2 = sub_f32(v0, v1); WRITE(0, v2);)
}

static void loop_43(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(4, vf32 v0 = READ(1); vf32 v1 = READ(2); vf32 v2 = READ(3); vf32 v3 = mul_f32(v2, v1);
                vf32 v4 = add_f32(v0, v3); WRITE(0, v4);)
}

static void loop_44(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(4, vf32 v0 = READ(1); vf32 v1 = READ(2); vf32 v2 = READ(3); vf32 v3 = mul_f32(v2, v1);
                vf32 v4 = sub_f32(v0, v3); WRITE(0, v4);)
}

static void loop_45(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(3, vf32 v0 = READ(1); vf32 v1 = READ(2); vf32 v2 = neg_f32(v1); vf32 v3 = mul_f32(v2, v0);
                WRITE(0, v3);)
}

static void loop_46(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(3, vf32 v0 = READ(1); vf32 v1 = READ(2); vf32 v2 = div_f32(v0, v1); WRITE(0, v2);)
}

static void loop_47(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(3, vf32 v0 = READ(1); vf32 v1 = READ(2); vf32 v2 = div_f32(v1, v0); WRITE(0, v2);)
}

static void loop_48(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(4, vf32 v0 = READ(1); vf32 v1 = READ(2); vf32 v2 = READ(3); vf32 v3 = neg_f32(v2);
                vf32 v4 = div_f32(v0, v1); vf32 v5 = div_f32(v4, v1); vf32 v6 = mul_f32(v3, v5);
                WRITE(0, v6);)
}

static void loop_49(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(5, vf32 v0 = READ(1); vf32 v1 = READ(2); vf32 v2 = READ(3); vf32 v3 = READ(4);
                vf32 v4 = splat_f32((float)0.0); vf32 v5 = eq_f32(v0, v4); vf32 v6 = le_f32(v4, v1);
                vf32 v7 = minimum_f32(v5, v6); vf32 v8 = mul_f32(v3, v2); vf32 v9 = log_f32(v0);
                vf32 v10 = mul_f32(v8, v9); vf32 v11 = where_f32(v7, v4, v10); WRITE(0, v11);)
}

static void loop_50(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(5, vf32 v0 = READ(1); vf32 v1 = READ(2); vf32 v2 = READ(3); vf32 v3 = READ(4);
                vf32 v4 = mul_f32(v3, v1); vf32 v5 = mul_f32(v4, v2); vf32 v6 = add_f32(v0, v5);
                WRITE(0, v6);)
}

static void loop_51(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(4, vf32 v0 = READ(1); vf32 v1 = READ(2); vf32 v2 = READ(3); vf32 v3 = mul_f32(v2, v1);
                vf32 v4 = mul_f32(v3, v0); WRITE(0, v4);)
}

static void loop_52(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(5, vf32 v0 = READ(1); vf32 v1 = READ(2); vf32 v2 = READ(3); vf32 v3 = READ(4);
                vf32 v4 = mul_f32(v3, v1); vf32 v5 = div_f32(v4, v2); vf32 v6 = add_f32(v0, v5);
                WRITE(0, v6);)
}

static void loop_53(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(4, vf32 v0 = READ(1); vf32 v1 = READ(2); vf32 v2 = READ(3); vf32 v3 = mul_f32(v2, v1);
                vf32 v4 = div_f32(v3, v0); WRITE(0, v4);)
}

static void loop_54(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(5, vf32 v0 = READ(1); vf32 v1 = READ(2); vf32 v2 = READ(3); vf32 v3 = READ(4);
                vf32 v4 = neg_f32(v3); vf32 v5 = mul_f32(v4, v2); vf32 v6 = div_f32(v0, v1);
                vf32 v7 = div_f32(v6, v1); vf32 v8 = mul_f32(v5, v7); WRITE(0, v8);)
}

static void loop_55(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(4, vf32 v0 = READ(1); vf32 v1 = READ(2); vf32 v2 = READ(3); vf32 v3 = mul_f32(v2, v0);
                vf32 v4 = div_f32(v3, v1); WRITE(0, v4);)
}

static void loop_56(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(5, vf32 v0 = READ(1); vf32 v1 = READ(2); vf32 v2 = READ(3); vf32 v3 = READ(4);
                vf32 v4 = splat_f32((float)INFINITY); vf32 v5 = splat_f32((float)-INFINITY);
                vf32 v6 = ne_f32(v0, v0); vf32 v7 = eq_f32(v0, v4); vf32 v8 = eq_f32(v0, v5);
                vf32 v9 = where_f32(v8, v3, v0); vf32 v10 = where_f32(v7, v2, v9);
                vf32 v11 = where_f32(v6, v1, v10); WRITE(0, v11);)
}

static void loop_57(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(3, vf32 v0 = READ(1); vf32 v1 = READ(2); vf32 v2 = splat_f32((float)INFINITY);
                vf32 v3 = splat_f32((float)0.0); vf32 v4 = abs_f32(v0); vf32 v5 = lt_f32(v4, v2);
                vf32 v6 = where_f32(v5, v1, v3); WRITE(0, v6);)
}

static void loop_58(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(2, vf32 v0 = READ(1); vf32 v1 = mul_f32(v0, v0); WRITE(0, v1);)
}

static void loop_59(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(3, vf32 v0 = READ(1); vf32 v1 = READ(2); vf32 v2 = splat_f32((float)2.0);
                vf32 v3 = mul_f32(v2, v1); vf32 v4 = mul_f32(v3, v0); WRITE(0, v4);)
}

static void loop_60(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(2, vf32 v0 = READ(1); vf32 v1 = mul_f32(v0, v0); vf32 v2 = mul_f32(v1, v0); WRITE(0, v2);)
}

static void loop_61(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(3, vf32 v0 = READ(1); vf32 v1 = READ(2); vf32 v2 = splat_f32((float)3.0);
                vf32 v3 = mul_f32(v2, v1); vf32 v4 = mul_f32(v0, v0); vf32 v5 = mul_f32(v3, v4);
                WRITE(0, v5);)
}

static void loop_62(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(2, vf32 v0 = READ(1); vf32 v1 = splat_f32((float)1.0); vf32 v2 = div_f32(v1, v0);
                vf32 v3 = mul_f32(v2, v2); WRITE(0, v3);)
}

static void loop_63(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(4, vf32 v0 = READ(1); vf32 v1 = READ(2); vf32 v2 = READ(3); vf32 v3 = splat_f32((float)-2.0);
                vf32 v4 = mul_f32(v3, v2); vf32 v5 = div_f32(v1, v0); vf32 v6 = mul_f32(v4, v5);
                WRITE(0, v6);)
}

static void loop_64(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(4, vf32 v0 = READ(1); vf32 v1 = READ(2); vf32 v2 = READ(3); vf32 v3 = splat_f32((float)0.0);
                vf32 v4 = lt_f32(v1, v0); vf32 v5 = where_f32(v4, v2, v3); WRITE(0, v5);)
}

static void loop_65(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(4, vf32 v0 = READ(1); vf32 v1 = READ(2); vf32 v2 = READ(3); vf32 v3 = splat_f32((float)0.0);
                vf32 v4 = lt_f32(v0, v1); vf32 v5 = where_f32(v4, v2, v3); WRITE(0, v5);)
}

static void loop_66(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(4, vf32 v0 = READ(1); vf32 v1 = READ(2); vf32 v2 = READ(3); vf32 v3 = maximum_f32(v0, v1);
                vf32 v4 = minimum_f32(v3, v2); WRITE(0, v4);)
}

static void loop_67(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(5, vf32 v0 = READ(1); vf32 v1 = READ(2); vf32 v2 = READ(3); vf32 v3 = READ(4);
                vf32 v4 = splat_f32((float)0.0); vf32 v5 = lt_f32(v1, v0); vf32 v6 = lt_f32(v0, v2);
                vf32 v7 = minimum_f32(v5, v6); vf32 v8 = where_f32(v7, v3, v4); WRITE(0, v8);)
}

static void loop_68(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(5, vf32 v0 = READ(1); vf32 v1 = READ(2); vf32 v2 = READ(3); vf32 v3 = READ(4);
                vf32 v4 = splat_f32((float)1.0); vf32 v5 = splat_f32((float)0.5);
                vf32 v6 = splat_f32((float)0.0); vf32 v7 = le_f32(v1, v0); vf32 v8 = le_f32(v0, v2);
                vf32 v9 = minimum_f32(v7, v8); vf32 v10 = eq_f32(v0, v1); vf32 v11 = eq_f32(v0, v2);
                vf32 v12 = maximum_f32(v10, v11); vf32 v13 = lt_f32(v1, v2);
                vf32 v14 = where_f32(v13, v5, v6); vf32 v15 = sub_f32(v4, v14); vf32 v16 = mul_f32(v3, v15);
                vf32 v17 = where_f32(v12, v16, v3); vf32 v18 = where_f32(v9, v17, v6); WRITE(0, v18);)
}

static void loop_69(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(5, vf32 v0 = READ(1); vf32 v1 = READ(2); vf32 v2 = READ(3); vf32 v3 = READ(4);
                vf32 v4 = splat_f32((float)0.5); vf32 v5 = splat_f32((float)0.0); vf32 v6 = eq_f32(v0, v1);
                vf32 v7 = lt_f32(v1, v2); vf32 v8 = where_f32(v7, v4, v5); vf32 v9 = mul_f32(v3, v8);
                vf32 v10 = lt_f32(v0, v1); vf32 v11 = le_f32(v1, v2); vf32 v12 = minimum_f32(v10, v11);
                vf32 v13 = where_f32(v12, v3, v5); vf32 v14 = where_f32(v6, v9, v13); WRITE(0, v14);)
}

static void loop_70(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(5, vf32 v0 = READ(1); vf32 v1 = READ(2); vf32 v2 = READ(3); vf32 v3 = READ(4);
                vf32 v4 = splat_f32((float)0.5); vf32 v5 = splat_f32((float)0.0); vf32 v6 = lt_f32(v2, v0);
                vf32 v7 = lt_f32(v2, v1); vf32 v8 = maximum_f32(v6, v7); vf32 v9 = eq_f32(v0, v2);
                vf32 v10 = lt_f32(v1, v2); vf32 v11 = where_f32(v10, v4, v5); vf32 v12 = mul_f32(v3, v11);
                vf32 v13 = where_f32(v9, v12, v5); vf32 v14 = where_f32(v8, v3, v13); WRITE(0, v14);)
}

static void loop_71(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(2, vf32 v0 = READ(1); vf32 v1 = sqrt_f32(v0); WRITE(0, v1);)
}

static void loop_72(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(3, vf32 v0 = READ(1); vf32 v1 = READ(2); vf32 v2 = splat_f32((float)2.0);
                vf32 v3 = mul_f32(v2, v0); vf32 v4 = div_f32(v1, v3); WRITE(0, v4);)
}

static void loop_73(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(2, vf32 v0 = READ(1); vf32 v1 = splat_f32((float)1.0); vf32 v2 = sqrt_f32(v0);
                vf32 v3 = div_f32(v1, v2); WRITE(0, v3);)
}

static void loop_74(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(3, vf32 v0 = READ(1); vf32 v1 = READ(2); vf32 v2 = splat_f32((float)-0.5);
                vf32 v3 = mul_f32(v2, v1); vf32 v4 = mul_f32(v3, v0); vf32 v5 = mul_f32(v4, v0);
                vf32 v6 = mul_f32(v5, v0); WRITE(0, v6);)
}

static void loop_75(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(2, vf32 v0 = READ(1); vf32 v1 = exp_f32(v0); WRITE(0, v1);)
}

static void loop_76(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(3, vf32 v0 = READ(1); vf32 v1 = READ(2); vf32 v2 = splat_f32((float)1.0);
                vf32 v3 = add_f32(v0, v2); vf32 v4 = mul_f32(v1, v3); WRITE(0, v4);)
}

static void loop_77(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(2, vf32 v0 = READ(1); vf32 v1 = log_f32(v0); WRITE(0, v1);)
}

static void loop_78(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(3, vf32 v0 = READ(1); vf32 v1 = READ(2); vf32 v2 = splat_f32((float)1.0);
                vf32 v3 = add_f32(v2, v0); vf32 v4 = div_f32(v1, v3); WRITE(0, v4);)
}

static void loop_79(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(2, vf32 v0 = READ(1); vf32 v1 = sin_f32(v0); WRITE(0, v1);)
}

static void loop_80(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(3, vf32 v0 = READ(1); vf32 v1 = READ(2); vf32 v2 = cos_f32(v0); vf32 v3 = mul_f32(v1, v2);
                WRITE(0, v3);)
}

static void loop_81(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(2, vf32 v0 = READ(1); vf32 v1 = cos_f32(v0); WRITE(0, v1);)
}

static void loop_82(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(3, vf32 v0 = READ(1); vf32 v1 = READ(2); vf32 v2 = neg_f32(v1); vf32 v3 = sin_f32(v0);
                vf32 v4 = mul_f32(v2, v3); WRITE(0, v4);)
}

static void loop_83(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(2, vf32 v0 = READ(1); vf32 v1 = tanh_f32(v0); WRITE(0, v1);)
}

static void loop_84(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(3, vf32 v0 = READ(1); vf32 v1 = READ(2); vf32 v2 = splat_f32((float)1.0);
                vf32 v3 = mul_f32(v0, v0); vf32 v4 = sub_f32(v2, v3); vf32 v5 = mul_f32(v1, v4);
                WRITE(0, v5);)
}

static void loop_85(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(2, vf32 v0 = READ(1); vf32 v1 = erf_f32(v0); WRITE(0, v1);)
}

static void loop_86(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(3, vf32 v0 = READ(1); vf32 v1 = READ(2); vf32 v2 = splat_f32((float)1.1283791670955126);
                vf32 v3 = mul_f32(v1, v2); vf32 v4 = neg_f32(v0); vf32 v5 = mul_f32(v4, v0);
                vf32 v6 = exp_f32(v5); vf32 v7 = mul_f32(v3, v6); WRITE(0, v7);)
}

static void loop_87(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(2, vf32 v0 = READ(1); vf32 v1 = splat_f32((float)1.0); vf32 v2 = neg_f32(v0);
                vf32 v3 = exp_f32(v2); vf32 v4 = add_f32(v1, v3); vf32 v5 = div_f32(v1, v4); WRITE(0, v5);)
}

static void loop_88(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(3, vf32 v0 = READ(1); vf32 v1 = READ(2); vf32 v2 = splat_f32((float)1.0);
                vf32 v3 = mul_f32(v1, v0); vf32 v4 = sub_f32(v2, v0); vf32 v5 = mul_f32(v3, v4);
                WRITE(0, v5);)
}

static void loop_89(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(3, vf32 v0 = READ(1); vf32 v1 = READ(2); vf32 v2 = splat_f32((float)0.6931471805599453);
                vf32 v3 = mul_f32(v1, v0); vf32 v4 = mul_f32(v3, v2); WRITE(0, v4);)
}

static void loop_90(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(3, vf32 v0 = READ(1); vf32 v1 = READ(2); vf32 v2 = splat_f32((float)0.6931471805599453);
                vf32 v3 = mul_f32(v0, v2); vf32 v4 = div_f32(v1, v3); WRITE(0, v4);)
}

static void loop_91(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(3, vf32 v0 = READ(1); vf32 v1 = READ(2); vf32 v2 = splat_f32((float)2.302585092994046);
                vf32 v3 = mul_f32(v0, v2); vf32 v4 = div_f32(v1, v3); WRITE(0, v4);)
}

static void loop_92(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(2, vf32 v0 = READ(1); vf32 v1 = sin_f32(v0); vf32 v2 = cos_f32(v0); vf32 v3 = div_f32(v1, v2);
                WRITE(0, v3);)
}

static void loop_93(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(3, vf32 v0 = READ(1); vf32 v1 = READ(2); vf32 v2 = splat_f32((float)1.0);
                vf32 v3 = mul_f32(v0, v0); vf32 v4 = add_f32(v2, v3); vf32 v5 = mul_f32(v1, v4);
                WRITE(0, v5);)
}

static void loop_94(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(3, vf32 v0 = READ(1); vf32 v1 = READ(2); vf32 v2 = splat_f32((float)1.0);
                vf32 v3 = sub_f32(v2, v0); vf32 v4 = add_f32(v2, v0); vf32 v5 = mul_f32(v3, v4);
                vf32 v6 = sqrt_f32(v5); vf32 v7 = div_f32(v1, v6); WRITE(0, v7);)
}

static void loop_95(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(3, vf32 v0 = READ(1); vf32 v1 = READ(2); vf32 v2 = splat_f32((float)1.0);
                vf32 v3 = neg_f32(v1); vf32 v4 = sub_f32(v2, v0); vf32 v5 = add_f32(v2, v0);
                vf32 v6 = mul_f32(v4, v5); vf32 v7 = sqrt_f32(v6); vf32 v8 = div_f32(v3, v7); WRITE(0, v8);)
}

static void loop_96(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(3, vf32 v0 = READ(1); vf32 v1 = READ(2); vf32 v2 = splat_f32((float)1.0);
                vf32 v3 = mul_f32(v0, v0); vf32 v4 = add_f32(v2, v3); vf32 v5 = div_f32(v1, v4);
                WRITE(0, v5);)
}

static void loop_97(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(2, vf32 v0 = READ(1); vf32 v1 = splat_f32((float)0.5); vf32 v2 = abs_f32(v0);
                vf32 v3 = mul_f32(v1, v2); vf32 v4 = exp_f32(v3); vf32 v5 = mul_f32(v1, v4);
                vf32 v6 = mul_f32(v5, v4); vf32 v7 = mul_f32(v4, v4); vf32 v8 = div_f32(v1, v7);
                vf32 v9 = add_f32(v6, v8); WRITE(0, v9);)
}

static void loop_98(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(3, vf32 v0 = READ(1); vf32 v1 = READ(2); vf32 v2 = splat_f32((float)1.0);
                vf32 v3 = sub_f32(v0, v2); vf32 v4 = sqrt_f32(v3); vf32 v5 = add_f32(v0, v2);
                vf32 v6 = sqrt_f32(v5); vf32 v7 = mul_f32(v4, v6); vf32 v8 = div_f32(v1, v7); WRITE(0, v8);)
}

static void loop_99(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(3, vf32 v0 = READ(1); vf32 v1 = READ(2); vf32 v2 = splat_f32((float)1.0);
                vf32 v3 = sub_f32(v2, v0); vf32 v4 = add_f32(v2, v0); vf32 v5 = mul_f32(v3, v4);
                vf32 v6 = div_f32(v1, v5); WRITE(0, v6);)
}

static void loop_100(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(3, vf32 v0 = READ(1); vf32 v1 = READ(2); vf32 v2 = splat_f32((float)-1.1283791670955126);
                vf32 v3 = mul_f32(v1, v2); vf32 v4 = neg_f32(v0); vf32 v5 = mul_f32(v4, v0);
                vf32 v6 = exp_f32(v5); vf32 v7 = mul_f32(v3, v6); WRITE(0, v7);)
}

static void loop_101(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(4, vf32 v0 = READ(1); vf32 v1 = READ(2); vf32 v2 = READ(3); vf32 v3 = splat_f32((float)0.0);
                vf32 v4 = mul_f32(v0, v0); vf32 v5 = mul_f32(v1, v1); vf32 v6 = add_f32(v4, v5);
                vf32 v7 = eq_f32(v6, v3); vf32 v8 = mul_f32(v2, v1); vf32 v9 = div_f32(v8, v6);
                vf32 v10 = where_f32(v7, v3, v9); WRITE(0, v10);)
}

static void loop_102(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(4, vf32 v0 = READ(1); vf32 v1 = READ(2); vf32 v2 = READ(3); vf32 v3 = splat_f32((float)0.0);
                vf32 v4 = mul_f32(v0, v0); vf32 v5 = mul_f32(v1, v1); vf32 v6 = add_f32(v4, v5);
                vf32 v7 = eq_f32(v6, v3); vf32 v8 = neg_f32(v2); vf32 v9 = mul_f32(v8, v0);
                vf32 v10 = div_f32(v9, v6); vf32 v11 = where_f32(v7, v3, v10); WRITE(0, v11);)
}

static void loop_103(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(4, vf32 v0 = READ(1); vf32 v1 = READ(2); vf32 v2 = READ(3); vf32 v3 = splat_f32((float)0.0);
                vf32 v4 = eq_f32(v1, v3); vf32 v5 = div_f32(v0, v1); vf32 v6 = mul_f32(v2, v5);
                vf32 v7 = where_f32(v4, v3, v6); WRITE(0, v7);)
}

static void loop_104(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(
        4, vf32 v0 = READ(1); vf32 v1 = READ(2); vf32 v2 = READ(3); vf32 v3 = splat_f32((float)INFINITY);
        vf32 v4 = splat_f32((float)0.0); vf32 v5 = splat_f32((float)1.0); vf32 v6 = eq_f32(v0, v1);
        vf32 v7 = abs_f32(v0); vf32 v8 = eq_f32(v7, v3); vf32 v9 = minimum_f32(v6, v8);
        vf32 v10 = lt_f32(v0, v4); vf32 v11 = minimum_f32(v9, v10); vf32 v12 = where_f32(v11, v4, v2);
        vf32 v13 = where_f32(v9, v4, v1); vf32 v14 = where_f32(v9, v4, v0); vf32 v15 = sub_f32(v13, v14);
        vf32 v16 = exp_f32(v15); vf32 v17 = add_f32(v5, v16); vf32 v18 = div_f32(v12, v17); WRITE(0, v18);)
}

static void loop_105(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(4, vf32 v0 = READ(1); vf32 v1 = READ(2); vf32 v2 = READ(3);
                vf32 v3 = splat_f32((float)INFINITY); vf32 v4 = splat_f32((float)0.0);
                vf32 v5 = splat_f32((float)1.0); vf32 v6 = eq_f32(v0, v1); vf32 v7 = abs_f32(v0);
                vf32 v8 = eq_f32(v7, v3); vf32 v9 = minimum_f32(v6, v8); vf32 v10 = lt_f32(v0, v4);
                vf32 v11 = minimum_f32(v9, v10); vf32 v12 = where_f32(v11, v4, v2);
                vf32 v13 = where_f32(v9, v4, v1); vf32 v14 = where_f32(v9, v4, v0);
                vf32 v15 = sub_f32(v13, v14); vf32 v16 = neg_f32(v15); vf32 v17 = exp_f32(v16);
                vf32 v18 = add_f32(v5, v17); vf32 v19 = div_f32(v12, v18); WRITE(0, v19);)
}

static void loop_106(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(3, vf32 v0 = READ(1); vf32 v1 = READ(2); vf32 v2 = splat_f32((float)0.0);
                vf32 v3 = eq_f32(v0, v2); vf32 v4 = eq_f32(v1, v1); vf32 v5 = minimum_f32(v3, v4);
                vf32 v6 = log_f32(v1); vf32 v7 = mul_f32(v0, v6); vf32 v8 = where_f32(v5, v2, v7);
                WRITE(0, v8);)
}

static void loop_107(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(4, vf32 v0 = READ(1); vf32 v1 = READ(2); vf32 v2 = READ(3); vf32 v3 = splat_f32((float)0.0);
                vf32 v4 = eq_f32(v0, v3); vf32 v5 = le_f32(v1, v3); vf32 v6 = minimum_f32(v4, v5);
                vf32 v7 = log_f32(v1); vf32 v8 = mul_f32(v2, v7); vf32 v9 = where_f32(v6, v3, v8);
                WRITE(0, v9);)
}

static void loop_108(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(2, vf32 v0 = READ(1); vf32 v1 = splat_f32((float)0.017453292519943295);
                vf32 v2 = mul_f32(v0, v1); WRITE(0, v2);)
}

static void loop_109(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(2, vf32 v0 = READ(1); vf32 v1 = splat_f32((float)57.29577951308232);
                vf32 v2 = mul_f32(v0, v1); WRITE(0, v2);)
}

static void loop_110(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(4, vf32 v0 = READ(1); vf32 v1 = READ(2); vf32 v2 = READ(3);
                vf32 v3 = splat_f32((float)INFINITY); vf32 v4 = splat_f32((float)0.0);
                vf32 v5 = splat_f32((float)1.0); vf32 v6 = splat_f32((float)0.6931471805599453);
                vf32 v7 = eq_f32(v0, v1); vf32 v8 = abs_f32(v0); vf32 v9 = eq_f32(v8, v3);
                vf32 v10 = minimum_f32(v7, v9); vf32 v11 = lt_f32(v0, v4); vf32 v12 = minimum_f32(v10, v11);
                vf32 v13 = where_f32(v12, v4, v2); vf32 v14 = where_f32(v10, v4, v1);
                vf32 v15 = where_f32(v10, v4, v0); vf32 v16 = sub_f32(v14, v15); vf32 v17 = mul_f32(v16, v6);
                vf32 v18 = exp_f32(v17); vf32 v19 = add_f32(v5, v18); vf32 v20 = div_f32(v13, v19);
                WRITE(0, v20);)
}

static void loop_111(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(4, vf32 v0 = READ(1); vf32 v1 = READ(2); vf32 v2 = READ(3);
                vf32 v3 = splat_f32((float)INFINITY); vf32 v4 = splat_f32((float)0.0);
                vf32 v5 = splat_f32((float)1.0); vf32 v6 = splat_f32((float)0.6931471805599453);
                vf32 v7 = eq_f32(v0, v1); vf32 v8 = abs_f32(v0); vf32 v9 = eq_f32(v8, v3);
                vf32 v10 = minimum_f32(v7, v9); vf32 v11 = lt_f32(v0, v4); vf32 v12 = minimum_f32(v10, v11);
                vf32 v13 = where_f32(v12, v4, v2); vf32 v14 = where_f32(v10, v4, v1);
                vf32 v15 = where_f32(v10, v4, v0); vf32 v16 = sub_f32(v14, v15); vf32 v17 = mul_f32(v16, v6);
                vf32 v18 = neg_f32(v17); vf32 v19 = exp_f32(v18); vf32 v20 = add_f32(v5, v19);
                vf32 v21 = div_f32(v13, v20); WRITE(0, v21);)
}

static void loop_112(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(3, vf32 v0 = READ(1); vf32 v1 = READ(2); vf32 v2 = splat_f32((float)0.0);
                vf32 v3 = eq_f32(v0, v2); vf32 v4 = lt_f32(v2, v0); vf32 v5 = where_f32(v3, v1, v4);
                WRITE(0, v5);)
}

static void loop_113(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(2, vf32 v0 = READ(1); vf32 v1 = splat_f32((float)1.0); vf32 v2 = splat_f32((float)INFINITY);
                vf32 v3 = splat_f32((float)0.35136932); vf32 v4 = splat_f32((float)9.0);
                vf32 v5 = splat_f32((float)3.0); vf32 v6 = splat_f32((float)0.92396814);
                vf32 v7 = splat_f32((float)1.4977849); vf32 v8 = splat_f32((float)1.7446431);
                vf32 v9 = splat_f32((float)1.4053893); vf32 v10 = splat_f32((float)0.88622695);
                vf32 v11 = splat_f32((float)0.3322163); vf32 v12 = splat_f32((float)0.18467446);
                vf32 v13 = splat_f32((float)1.2140627); vf32 v14 = splat_f32((float)0.0150171695);
                vf32 v15 = abs_f32(v0); vf32 v16 = eq_f32(v15, v1); vf32 v17 = sub_f32(v1, v0);
                vf32 v18 = add_f32(v1, v0); vf32 v19 = mul_f32(v17, v18); vf32 v20 = log_f32(v19);
                vf32 v21 = sub_f32(v4, v20); vf32 v22 = sqrt_f32(v21); vf32 v23 = sub_f32(v22, v5);
                vf32 v24 = mul_f32(v3, v23); vf32 v25 = add_f32(v24, v6); vf32 v26 = mul_f32(v23, v23);
                vf32 v27 = mul_f32(v25, v26); vf32 v28 = mul_f32(v7, v23); vf32 v29 = add_f32(v28, v8);
                vf32 v30 = add_f32(v27, v29); vf32 v31 = mul_f32(v30, v23); vf32 v32 = add_f32(v31, v9);
                vf32 v33 = mul_f32(v32, v23); vf32 v34 = add_f32(v33, v10); vf32 v35 = mul_f32(v11, v26);
                vf32 v36 = mul_f32(v12, v23); vf32 v37 = add_f32(v36, v13); vf32 v38 = add_f32(v35, v37);
                vf32 v39 = mul_f32(v38, v23); vf32 v40 = add_f32(v39, v14); vf32 v41 = mul_f32(v40, v23);
                vf32 v42 = add_f32(v41, v1); vf32 v43 = div_f32(v34, v42); vf32 v44 = where_f32(v16, v2, v43);
                vf32 v45 = mul_f32(v0, v44); WRITE(0, v45);)
}

static void loop_114(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(3, vf32 v0 = READ(1); vf32 v1 = READ(2); vf32 v2 = splat_f32((float)0.8862269254527579);
                vf32 v3 = mul_f32(v1, v2); vf32 v4 = mul_f32(v0, v0); vf32 v5 = exp_f32(v4);
                vf32 v6 = mul_f32(v3, v5); WRITE(0, v6);)
}

static void loop_115(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(
        2, vf32 v0 = READ(1); vf32 v1 = splat_f32((float)1.0); vf32 v2 = splat_f32((float)INFINITY);
        vf32 v3 = splat_f32((float)4.437104604338002e-05); vf32 v4 = splat_f32((float)9.0);
        vf32 v5 = splat_f32((float)3.0); vf32 v6 = splat_f32((float)0.0011333564419672136);
        vf32 v7 = splat_f32((float)0.003560242479137528); vf32 v8 = splat_f32((float)0.01217421590629467);
        vf32 v9 = splat_f32((float)0.039852111581054186); vf32 v10 = splat_f32((float)0.10317795027616687);
        vf32 v11 = splat_f32((float)0.23680000711671487); vf32 v12 = splat_f32((float)0.4732654663081835);
        vf32 v13 = splat_f32((float)0.860688901660036); vf32 v14 = splat_f32((float)1.2763676170864997);
        vf32 v15 = splat_f32((float)1.767539418179411); vf32 v16 = splat_f32((float)1.6913833087620516);
        vf32 v17 = splat_f32((float)1.9215785663541645); vf32 v18 = splat_f32((float)0.7952883237261876);
        vf32 v19 = splat_f32((float)0.886226925452758); vf32 v20 = splat_f32((float)4.4452245802900793e-05);
        vf32 v21 = splat_f32((float)0.0009965518257308533);
        vf32 v22 = splat_f32((float)0.0009441545702126479); vf32 v23 = splat_f32((float)0.012812788492023787);
        vf32 v24 = splat_f32((float)0.002854354300127635); vf32 v25 = splat_f32((float)0.12825415213865793);
        vf32 v26 = splat_f32((float)-0.08150040618657939); vf32 v27 = splat_f32((float)0.7395789224883675);
        vf32 v28 = splat_f32((float)-0.547865698519567); vf32 v29 = splat_f32((float)2.088471916893811);
        vf32 v30 = splat_f32((float)-1.1058010740566884); vf32 v31 = splat_f32((float)2.495105752525465);
        vf32 v32 = splat_f32((float)-0.6734095504679284); vf32 v33 = abs_f32(v0); vf32 v34 = eq_f32(v33, v1);
        vf32 v35 = sub_f32(v1, v0); vf32 v36 = add_f32(v1, v0); vf32 v37 = mul_f32(v35, v36);
        vf32 v38 = log_f32(v37); vf32 v39 = sub_f32(v4, v38); vf32 v40 = sqrt_f32(v39);
        vf32 v41 = sub_f32(v40, v5); vf32 v42 = mul_f32(v41, v41); vf32 v43 = mul_f32(v3, v42);
        vf32 v44 = mul_f32(v6, v41); vf32 v45 = add_f32(v44, v7); vf32 v46 = add_f32(v43, v45);
        vf32 v47 = mul_f32(v46, v42); vf32 v48 = mul_f32(v8, v41); vf32 v49 = add_f32(v48, v9);
        vf32 v50 = add_f32(v47, v49); vf32 v51 = mul_f32(v50, v42); vf32 v52 = mul_f32(v10, v41);
        vf32 v53 = add_f32(v52, v11); vf32 v54 = add_f32(v51, v53); vf32 v55 = mul_f32(v54, v42);
        vf32 v56 = mul_f32(v12, v41); vf32 v57 = add_f32(v56, v13); vf32 v58 = add_f32(v55, v57);
        vf32 v59 = mul_f32(v58, v42); vf32 v60 = mul_f32(v14, v41); vf32 v61 = add_f32(v60, v15);
        vf32 v62 = add_f32(v59, v61); vf32 v63 = mul_f32(v62, v42); vf32 v64 = mul_f32(v16, v41);
        vf32 v65 = add_f32(v64, v17); vf32 v66 = add_f32(v63, v65); vf32 v67 = mul_f32(v66, v41);
        vf32 v68 = add_f32(v67, v18); vf32 v69 = mul_f32(v68, v41); vf32 v70 = add_f32(v69, v19);
        vf32 v71 = mul_f32(v20, v41); vf32 v72 = add_f32(v71, v21); vf32 v73 = mul_f32(v72, v42);
        vf32 v74 = mul_f32(v22, v41); vf32 v75 = add_f32(v74, v23); vf32 v76 = add_f32(v73, v75);
        vf32 v77 = mul_f32(v76, v42); vf32 v78 = mul_f32(v24, v41); vf32 v79 = add_f32(v78, v25);
        vf32 v80 = add_f32(v77, v79); vf32 v81 = mul_f32(v80, v42); vf32 v82 = mul_f32(v26, v41);
        vf32 v83 = add_f32(v82, v27); vf32 v84 = add_f32(v81, v83); vf32 v85 = mul_f32(v84, v42);
        vf32 v86 = mul_f32(v28, v41); vf32 v87 = add_f32(v86, v29); vf32 v88 = add_f32(v85, v87);
        vf32 v89 = mul_f32(v88, v42); vf32 v90 = mul_f32(v30, v41); vf32 v91 = add_f32(v90, v31);
        vf32 v92 = add_f32(v89, v91); vf32 v93 = mul_f32(v92, v41); vf32 v94 = add_f32(v93, v32);
        vf32 v95 = mul_f32(v94, v41); vf32 v96 = add_f32(v95, v1); vf32 v97 = div_f32(v70, v96);
        vf32 v98 = where_f32(v34, v2, v97); vf32 v99 = mul_f32(v0, v98); WRITE(0, v99);)
}

static void loop_116(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(5, vf32 v0 = READ(1); vf32 v1 = READ(2); vf32 v2 = READ(3); vf32 v4 = splat_f32((float)1.0);
                vf32 v5 = lt_f32(v0, v1); vf32 v6 = lt_f32(v2, v0); vf32 v7 = where_f32(v6, v2, v0);
                vf32 v8 = where_f32(v5, v1, v7); vf32 v9 = sub_f32(v4, v8); vf32 v10 = div_f32(v8, v9);
                vf32 v11 = log_f32(v10); WRITE(0, v11);)
}

static void loop_117(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(6, vf32 v0 = READ(1); vf32 v1 = READ(2); vf32 v2 = READ(3); vf32 v3 = READ(4);
                vf32 v4 = READ(5); vf32 v5 = splat_f32((float)0.0); vf32 v6 = splat_f32((float)1.0);
                vf32 v7 = maximum_f32(v1, v5); vf32 v8 = le_f32(v7, v0); vf32 v9 = minimum_f32(v2, v6);
                vf32 v10 = le_f32(v0, v9); vf32 v11 = minimum_f32(v8, v10); vf32 v12 = sub_f32(v6, v0);
                vf32 v13 = mul_f32(v0, v12); vf32 v14 = div_f32(v4, v13); vf32 v15 = where_f32(v11, v14, v3);
                WRITE(0, v15);)
}

static void loop_118(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(6, vf32 v0 = READ(1); vf32 v1 = READ(2); vf32 v2 = READ(3); vf32 v3 = READ(4);
                vf32 v4 = READ(5); vf32 v5 = splat_f32((float)1.0); vf32 v6 = add_f32(v1, v4);
                vf32 v7 = div_f32(v6, v2); vf32 v8 = mul_f32(v0, v7); vf32 v9 = add_f32(v6, v5);
                vf32 v10 = div_f32(v9, v2); vf32 v11 = mul_f32(v8, v10); vf32 v12 = add_f32(v3, v11);
                WRITE(0, v12);)
}

static void loop_119(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(7, vf32 v0 = READ(2); vf32 v1 = READ(3); vf32 v2 = READ(4); vf32 v3 = READ(5);
                vf32 v4 = READ(6); vf32 v5 = mul_f32(v0, v3); vf32 v6 = add_f32(v2, v4);
                vf32 v7 = div_f32(v5, v6); vf32 v8 = add_f32(v1, v7); WRITE(0, v7); WRITE(1, v8);)
}

static void loop_120(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(12, vf32 v0 = READ(4); vf32 v1 = READ(5); vf32 v2 = READ(6); vf32 v3 = READ(7);
                vf32 v4 = READ(8); vf32 v5 = READ(9); vf32 v6 = READ(10); vf32 v7 = READ(11);
                vf32 v8 = splat_f32((float)2.0); vf32 v9 = splat_f32((float)1.0); vf32 v10 = mul_f32(v8, v6);
                vf32 v11 = add_f32(v5, v10); vf32 v12 = add_f32(v11, v9); vf32 v13 = sub_f32(v12, v4);
                vf32 v14 = sub_f32(v4, v6); vf32 v15 = mul_f32(v6, v14); vf32 v16 = div_f32(v15, v0);
                vf32 v17 = add_f32(v13, v16); vf32 v18 = mul_f32(v15, v1); vf32 v19 = add_f32(v13, v18);
                vf32 v20 = div_f32(v9, v19); vf32 v21 = le_f32(v3, v7); vf32 v22 = mul_f32(v17, v20);
                vf32 v23 = where_f32(v21, v9, v22); vf32 v24 = mul_f32(v2, v23); vf32 v25 = sub_f32(v23, v9);
                vf32 v26 = abs_f32(v25); WRITE(0, v17); WRITE(1, v20); WRITE(2, v24); WRITE(3, v26);)
}

static void loop_121(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(7, vf32 v0 = READ(1); vf32 v1 = READ(2); vf32 v2 = READ(3); vf32 v3 = READ(4);
                vf32 v4 = READ(5); vf32 v5 = READ(6); vf32 v6 = splat_f32((float)1.0);
                vf32 v7 = splat_f32((float)0.0); vf32 v8 = add_f32(v0, v6); vf32 v9 = lt_f32(v1, v8);
                vf32 v10 = lt_f32(v5, v7); vf32 v11 = eq_f32(v9, v10); vf32 v12 = log_f32(v1);
                vf32 v13 = mul_f32(v0, v12); vf32 v14 = sub_f32(v13, v1); vf32 v15 = sub_f32(v14, v2);
                vf32 v16 = exp_f32(v15); vf32 v17 = div_f32(v3, v0); vf32 v18 = where_f32(v9, v17, v4);
                vf32 v19 = mul_f32(v16, v18); vf32 v20 = sub_f32(v6, v19);
                vf32 v21 = where_f32(v11, v19, v20); WRITE(0, v21);)
}

static void loop_122(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(5, vf32 v0 = READ(1); vf32 v1 = READ(2); vf32 v2 = READ(3); vf32 v3 = READ(4);
                vf32 v4 = splat_f32((float)0.0); vf32 v5 = splat_f32((float)INFINITY);
                vf32 v6 = splat_f32((float)NAN); vf32 v7 = lt_f32(v0, v4); vf32 v8 = lt_f32(v1, v4);
                vf32 v9 = maximum_f32(v7, v8); vf32 v10 = ne_f32(v0, v0); vf32 v11 = ne_f32(v1, v1);
                vf32 v12 = maximum_f32(v10, v11); vf32 v13 = maximum_f32(v9, v12); vf32 v14 = eq_f32(v0, v1);
                vf32 v15 = eq_f32(v0, v4); vf32 v16 = eq_f32(v0, v5); vf32 v17 = maximum_f32(v15, v16);
                vf32 v18 = minimum_f32(v14, v17); vf32 v19 = maximum_f32(v13, v18); vf32 v20 = eq_f32(v1, v5);
                vf32 v21 = maximum_f32(v15, v20); vf32 v22 = lt_f32(v3, v4); vf32 v23 = eq_f32(v1, v4);
                vf32 v24 = maximum_f32(v23, v16); vf32 v25 = lt_f32(v4, v3);
                vf32 v26 = where_f32(v24, v25, v2); vf32 v27 = where_f32(v21, v22, v26);
                vf32 v28 = where_f32(v19, v6, v27); WRITE(0, v28);)
}

static void loop_123(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(7, vf32 v0 = READ(2); vf32 v1 = READ(3); vf32 v2 = READ(4); vf32 v3 = READ(5);
                vf32 v4 = READ(6); vf32 v5 = neg_f32(v0); vf32 v6 = mul_f32(v5, v3);
                vf32 v7 = div_f32(v6, v4); vf32 v8 = add_f32(v2, v4); vf32 v9 = div_f32(v7, v8);
                vf32 v10 = add_f32(v1, v9); WRITE(0, v7); WRITE(1, v10);)
}

static void loop_124(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(12, vf32 v0 = READ(4); vf32 v1 = READ(5); vf32 v2 = READ(6); vf32 v3 = READ(7);
                vf32 v4 = READ(8); vf32 v5 = READ(9); vf32 v6 = READ(10); vf32 v7 = READ(11);
                vf32 v8 = splat_f32((float)0.5); vf32 v9 = mul_f32(v8, v4); vf32 v10 = div_f32(v9, v5);
                vf32 v11 = mul_f32(v1, v10); vf32 v12 = mul_f32(v0, v10); vf32 v13 = sub_f32(v1, v12);
                vf32 v14 = mul_f32(v2, v10); vf32 v15 = mul_f32(v6, v13); vf32 v16 = add_f32(v14, v15);
                vf32 v17 = mul_f32(v3, v10); vf32 v18 = mul_f32(v7, v13); vf32 v19 = add_f32(v17, v18);
                WRITE(0, v11); WRITE(1, v13); WRITE(2, v16); WRITE(3, v19);)
}

static void loop_125(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(5, vf32 v0 = READ(1); vf32 v1 = READ(2); vf32 v3 = READ(4);
                vf32 v4 = splat_f32((float)0.6366197723675814);
                vf32 v5 = splat_f32((float)-0.11593151565841242); vf32 v6 = log_f32(v0);
                vf32 v7 = add_f32(v6, v5); vf32 v8 = mul_f32(v7, v1); vf32 v9 = sub_f32(v8, v3);
                vf32 v10 = mul_f32(v4, v9); WRITE(0, v10);)
}

static void loop_126(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(5, vf32 v0 = READ(1); vf32 v1 = READ(2); vf32 v2 = READ(3); vf32 v3 = READ(4);
                vf32 v4 = splat_f32((float)0.0); vf32 v5 = splat_f32((float)-INFINITY);
                vf32 v6 = splat_f32((float)0.6366197723675814);
                vf32 v7 = splat_f32((float)-1.1159315156584124); vf32 v8 = eq_f32(v0, v4);
                vf32 v9 = log_f32(v0); vf32 v10 = add_f32(v9, v7); vf32 v11 = mul_f32(v10, v2);
                vf32 v12 = div_f32(v1, v0); vf32 v13 = sub_f32(v11, v12); vf32 v14 = sub_f32(v13, v3);
                vf32 v15 = mul_f32(v6, v14); vf32 v16 = where_f32(v8, v5, v15); WRITE(0, v16);)
}

static void loop_127(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(6, vf32 v0 = READ(1); vf32 v1 = READ(2); vf32 v2 = READ(3); vf32 v3 = READ(4);
                vf32 v4 = READ(5); vf32 v5 = splat_f32((float)INFINITY); vf32 v6 = splat_f32((float)0.0);
                vf32 v7 = splat_f32((float)3.141592653589793); vf32 v8 = eq_f32(v0, v5);
                vf32 v9 = cos_f32(v0); vf32 v10 = mul_f32(v3, v9); vf32 v11 = sin_f32(v0);
                vf32 v12 = mul_f32(v4, v11); vf32 v13 = add_f32(v10, v12); vf32 v14 = mul_f32(v1, v13);
                vf32 v15 = div_f32(v2, v0); vf32 v16 = mul_f32(v3, v11); vf32 v17 = mul_f32(v4, v9);
                vf32 v18 = sub_f32(v16, v17); vf32 v19 = mul_f32(v15, v18); vf32 v20 = sub_f32(v14, v19);
                vf32 v21 = mul_f32(v7, v0); vf32 v22 = sqrt_f32(v21); vf32 v23 = div_f32(v20, v22);
                vf32 v24 = where_f32(v8, v6, v23); WRITE(0, v24);)
}

static void loop_128(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(2, vf32 v0 = READ(1); vf32 v1 = splat_f32((float)0.0); vf32 v2 = splat_f32((float)1.0);
                vf32 v3 = splat_f32((float)3.141592653589793); vf32 v4 = eq_f32(v0, v1);
                vf32 v5 = where_f32(v4, v2, v0); vf32 v6 = mul_f32(v3, v5); vf32 v7 = sin_f32(v6);
                vf32 v8 = div_f32(v7, v6); vf32 v9 = where_f32(v4, v2, v8); WRITE(0, v9);)
}

static void loop_129(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(4, vf32 v0 = READ(1); vf32 v1 = READ(2); vf32 v2 = READ(3); vf32 v3 = splat_f32((float)0.06);
                vf32 v4 = splat_f32((float)3.289868133696453); vf32 v5 = splat_f32((float)0.9869604401089358);
                vf32 v6 = splat_f32((float)1.0); vf32 v7 = splat_f32((float)0.35248587146747706);
                vf32 v8 = splat_f32((float)0.18277045187202515);
                vf32 v9 = splat_f32((float)0.11215459546692452);
                vf32 v10 = splat_f32((float)3.141592653589793); vf32 v11 = splat_f32((float)0.0);
                vf32 v12 = abs_f32(v0); vf32 v13 = lt_f32(v12, v3); vf32 v14 = mul_f32(v0, v4);
                vf32 v15 = mul_f32(v0, v0); vf32 v16 = mul_f32(v15, v5); vf32 v17 = mul_f32(v15, v7);
                vf32 v18 = mul_f32(v15, v8); vf32 v19 = mul_f32(v15, v9); vf32 v20 = sub_f32(v6, v19);
                vf32 v21 = mul_f32(v18, v20); vf32 v22 = sub_f32(v6, v21); vf32 v23 = mul_f32(v17, v22);
                vf32 v24 = sub_f32(v6, v23); vf32 v25 = mul_f32(v16, v24); vf32 v26 = sub_f32(v25, v6);
                vf32 v27 = mul_f32(v14, v26); vf32 v28 = eq_f32(v0, v11); vf32 v29 = where_f32(v28, v6, v0);
                vf32 v30 = mul_f32(v10, v29); vf32 v31 = cos_f32(v30); vf32 v32 = sub_f32(v31, v1);
                vf32 v33 = mul_f32(v10, v32); vf32 v34 = div_f32(v33, v30);
                vf32 v35 = where_f32(v13, v27, v34); vf32 v36 = mul_f32(v2, v35); WRITE(0, v36);)
}

static void loop_130(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(3, vf32 v0 = READ(1); vf32 v1 = READ(2); vf32 v2 = splat_f32((float)0.3989422804014327);
                vf32 v3 = splat_f32((float)-0.5); vf32 v4 = mul_f32(v1, v2); vf32 v5 = mul_f32(v3, v0);
                vf32 v6 = mul_f32(v5, v0); vf32 v7 = exp_f32(v6); vf32 v8 = mul_f32(v4, v7); WRITE(0, v8);)
}

static void loop_131(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(2, vf32 v0 = READ(1); vf32 v1 = splat_f32((float)0.0); vf32 v2 = splat_f32((float)-INFINITY);
                vf32 v3 = eq_f32(v0, v1); vf32 v4 = lt_f32(v0, v1); vf32 v5 = neg_f32(v0);
                vf32 v6 = log_f32(v0); vf32 v7 = mul_f32(v5, v6); vf32 v8 = where_f32(v4, v2, v7);
                vf32 v9 = where_f32(v3, v1, v8); WRITE(0, v9);)
}

static void loop_132(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(3, vf32 v0 = READ(1); vf32 v1 = READ(2); vf32 v2 = splat_f32((float)1.0);
                vf32 v3 = neg_f32(v1); vf32 v4 = log_f32(v0); vf32 v5 = add_f32(v2, v4);
                vf32 v6 = mul_f32(v3, v5); WRITE(0, v6);)
}

static void loop_133(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(4, vf32 v0 = READ(1); vf32 v1 = READ(2); vf32 v2 = READ(3); vf32 v3 = splat_f32((float)1.0);
                vf32 v4 = mul_f32(v2, v0); vf32 v5 = add_f32(v3, v1); vf32 v6 = div_f32(v4, v5);
                WRITE(0, v6);)
}

static void loop_134(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(2, vf32 v0 = READ(1); vf32 v1 = splat_f32((float)0.0); vf32 v2 = eq_f32(v0, v1);
                WRITE(0, v2);)
}

static void loop_135(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(3, vf32 v0 = READ(1); vf32 v1 = READ(2); vf32 v2 = splat_f32((float)0.0);
                vf32 v3 = ne_f32(v0, v2); vf32 v4 = ne_f32(v1, v2); vf32 v5 = minimum_f32(v3, v4);
                WRITE(0, v5);)
}

static void loop_136(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(3, vf32 v0 = READ(1); vf32 v1 = READ(2); vf32 v2 = splat_f32((float)0.0);
                vf32 v3 = ne_f32(v0, v2); vf32 v4 = ne_f32(v1, v2); vf32 v5 = maximum_f32(v3, v4);
                WRITE(0, v5);)
}

static void loop_137(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(3, vf32 v0 = READ(1); vf32 v1 = READ(2); vf32 v2 = splat_f32((float)0.0);
                vf32 v3 = ne_f32(v0, v2); vf32 v4 = ne_f32(v1, v2); vf32 v5 = ne_f32(v3, v4); WRITE(0, v5);)
}

static void loop_138(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(2, vf32 v0 = READ(1); vf32 v1 = splat_f32((float)0.0); vf32 v2 = lt_f32(v1, v0);
                vf32 v3 = sub_f32(v0, v0); vf32 v4 = ne_f32(v3, v1); vf32 v5 = minimum_f32(v2, v4);
                WRITE(0, v5);)
}

static void loop_139(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(2, vf32 v0 = READ(1); vf32 v1 = splat_f32((float)0.0); vf32 v2 = lt_f32(v0, v1);
                vf32 v3 = sub_f32(v0, v0); vf32 v4 = ne_f32(v3, v1); vf32 v5 = minimum_f32(v2, v4);
                WRITE(0, v5);)
}

static void loop_140(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(3, vf32 v0 = READ(1); vf32 v1 = READ(2); vf32 v2 = eq_f32(v0, v1); WRITE(0, v2);)
}

static void loop_141(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(3, vf32 v0 = READ(1); vf32 v1 = READ(2); vf32 v2 = ne_f32(v0, v1); WRITE(0, v2);)
}

static void loop_142(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(3, vf32 v0 = READ(1); vf32 v1 = READ(2); vf32 v2 = lt_f32(v0, v1); WRITE(0, v2);)
}

static void loop_143(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(3, vf32 v0 = READ(1); vf32 v1 = READ(2); vf32 v2 = le_f32(v0, v1); WRITE(0, v2);)
}

static void loop_144(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(3, vf32 v0 = READ(1); vf32 v1 = READ(2); vf32 v2 = lt_f32(v1, v0); WRITE(0, v2);)
}

static void loop_145(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(6, vf32 v0 = READ(1); vf32 v1 = READ(2); vf32 v2 = READ(3); vf32 v3 = READ(4);
                vf32 v4 = READ(5); vf32 v5 = splat_f32((float)INFINITY); vf32 v6 = eq_f32(v0, v1);
                vf32 v7 = sub_f32(v0, v1); vf32 v8 = abs_f32(v7); vf32 v9 = abs_f32(v1);
                vf32 v10 = mul_f32(v2, v9); vf32 v11 = add_f32(v3, v10); vf32 v12 = le_f32(v8, v11);
                vf32 v13 = lt_f32(v8, v5); vf32 v14 = minimum_f32(v12, v13); vf32 v15 = maximum_f32(v6, v14);
                vf32 v16 = ne_f32(v0, v0); vf32 v17 = ne_f32(v1, v1); vf32 v18 = minimum_f32(v16, v17);
                vf32 v19 = minimum_f32(v4, v18); vf32 v20 = maximum_f32(v15, v19); WRITE(0, v20);)
}

static void loop_146(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(2, vf32 v0 = READ(1); vf32 v1 = ne_f32(v0, v0); WRITE(0, v1);)
}

static void loop_147(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(2, vf32 v0 = READ(1); vf32 v1 = splat_f32((float)INFINITY); vf32 v2 = abs_f32(v0);
                vf32 v3 = eq_f32(v2, v1); WRITE(0, v3);)
}

static void loop_148(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(2, vf32 v0 = READ(1); vf32 v1 = splat_f32((float)INFINITY); vf32 v2 = abs_f32(v0);
                vf32 v3 = lt_f32(v2, v1); WRITE(0, v3);)
}

static void loop_149(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(2, vf32 v0 = READ(1); vf32 v1 = splat_f32((float)0.0); vf32 v2 = ne_f32(v0, v1);
                WRITE(0, v2);)
}

static void loop_150(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(3, vf32 v0 = READ(1); vf32 v1 = READ(2); vf32 v2 = eq_f32(v0, v1); vf32 v3 = ne_f32(v0, v0);
                vf32 v4 = maximum_f32(v2, v3); WRITE(0, v4);)
}

static void loop_151(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(3, vf32 v0 = READ(1); vf32 v1 = READ(2); vf32 v2 = splat_f32((float)0.0);
                vf32 v3 = splat_f32((float)INFINITY); vf32 v4 = eq_f32(v1, v2);
                vf32 v5 = where_f32(v4, v3, v1); vf32 v6 = div_f32(v0, v5); WRITE(0, v6);)
}

static void loop_152(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(4, vf32 v0 = READ(1); vf32 v1 = READ(2); vf32 v2 = READ(3); vf32 v3 = sub_f32(v0, v1);
                vf32 v4 = exp_f32(v3); vf32 v5 = mul_f32(v4, v2); WRITE(0, v5);)
}

static void loop_153(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(2, vf32 v0 = READ(1); vf32 v1 = splat_f32((float)INFINITY); vf32 v2 = splat_f32((float)0.0);
                vf32 v3 = abs_f32(v0); vf32 v4 = lt_f32(v3, v1); vf32 v5 = where_f32(v4, v0, v2);
                WRITE(0, v5);)
}

static void loop_154(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(3, vf32 v0 = READ(1); vf32 v1 = READ(2); vf32 v2 = splat_f32((float)0.0);
                vf32 v3 = splat_f32((float)INFINITY); vf32 v4 = eq_f32(v0, v2);
                vf32 v5 = where_f32(v4, v3, v0); vf32 v6 = div_f32(v1, v5); WRITE(0, v6);)
}

static void loop_155(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(3, vf32 v0 = READ(1); vf32 v1 = READ(2); vf32 v2 = splat_f32((float)0.0);
                vf32 v3 = lt_f32(v2, v1); vf32 v4 = lt_f32(v1, v2); vf32 v5 = sub_f32(v3, v4);
                vf32 v6 = mul_f32(v0, v5); WRITE(0, v6);)
}

static void loop_156(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(2, vf32 v0 = READ(1); vf32 v1 = splat_f32((float)0.0); vf32 v2 = splat_f32((float)INFINITY);
                vf32 v3 = splat_f32((float)1.0); vf32 v4 = lt_f32(v1, v0); vf32 v5 = lt_f32(v0, v2);
                vf32 v6 = minimum_f32(v4, v5); vf32 v7 = where_f32(v6, v0, v3); WRITE(0, v7);)
}

static void loop_157(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(4, vf32 v0 = READ(1); vf32 v1 = READ(2); vf32 v2 = READ(3); vf32 v3 = splat_f32((float)0.0);
                vf32 v4 = splat_f32((float)INFINITY); vf32 v5 = eq_f32(v2, v3);
                vf32 v6 = where_f32(v5, v4, v2); vf32 v7 = div_f32(v1, v6); vf32 v8 = mul_f32(v0, v7);
                WRITE(0, v8);)
}

static void loop_158(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(3, vf32 v0 = READ(1); vf32 v1 = READ(2); vf32 v2 = splat_f32((float)-INFINITY);
                vf32 v3 = splat_f32((float)0.0); vf32 v4 = eq_f32(v1, v2); vf32 v5 = where_f32(v4, v3, v1);
                vf32 v6 = sub_f32(v0, v5); vf32 v7 = exp_f32(v6); WRITE(0, v7);)
}

static void loop_159(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(4, vf32 v0 = READ(1); vf32 v1 = READ(2); vf32 v2 = READ(3); vf32 v3 = ne_f32(v1, v1);
                vf32 v4 = eq_f32(v0, v0); vf32 v5 = maximum_f32(v2, v4); vf32 v6 = le_f32(v0, v1);
                vf32 v7 = lt_f32(v0, v1); vf32 v8 = where_f32(v2, v6, v7); vf32 v9 = where_f32(v3, v5, v8);
                WRITE(0, v9);)
}

static void loop_160(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(5, vf32 v0 = READ(1); vf32 v1 = READ(2); vf32 v2 = READ(3); vf32 v3 = READ(4);
                vf32 v4 = add_f32(v0, v2); vf32 v5 = le_f32(v4, v3); vf32 v6 = minimum_f32(v1, v5);
                vf32 v7 = where_f32(v6, v4, v0); WRITE(0, v7);)
}

static void loop_161(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(4, vf32 v0 = READ(1); vf32 v1 = READ(2); vf32 v2 = READ(3); vf32 v3 = splat_f32((float)1.0);
                vf32 v4 = add_f32(v0, v1); vf32 v5 = minimum_f32(v4, v2); vf32 v6 = sub_f32(v5, v3);
                WRITE(0, v6);)
}

static void loop_162(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(3, vf32 v0 = READ(1); vf32 v1 = READ(2); vf32 v2 = sub_f32(v0, v1); vf32 v3 = mul_f32(v2, v2);
                WRITE(0, v3);)
}

static void loop_163(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(3, vf32 v0 = READ(1); vf32 v1 = READ(2); vf32 v2 = sub_f32(v0, v1); vf32 v3 = abs_f32(v2);
                WRITE(0, v3);)
}

static void loop_164(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(4, vf32 v0 = READ(1); vf32 v1 = READ(2); vf32 v2 = READ(3); vf32 v3 = splat_f32((float)2.0);
                vf32 v4 = splat_f32((float)0.0); vf32 v5 = add_f32(v1, v2); vf32 v6 = mul_f32(v3, v0);
                vf32 v7 = sub_f32(v5, v6); vf32 v8 = lt_f32(v7, v4); vf32 v9 = sqrt_f32(v7);
                vf32 v10 = where_f32(v8, v4, v9); WRITE(0, v10);)
}

static void loop_165(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(4, vf32 v0 = READ(1); vf32 v1 = READ(2); vf32 v2 = READ(3); vf32 v3 = splat_f32((float)64.0);
                vf32 v4 = splat_f32((float)INFINITY); vf32 v5 = splat_f32((float)0.0);
                vf32 v6 = splat_f32((float)1.0); vf32 v7 = add_f32(v1, v2); vf32 v8 = mul_f32(v3, v0);
                vf32 v9 = mul_f32(v8, v0); vf32 v10 = le_f32(v7, v9); vf32 v11 = lt_f32(v7, v4);
                vf32 v12 = minimum_f32(v10, v11); vf32 v13 = where_f32(v12, v5, v6); WRITE(0, v13);)
}

static void loop_166(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(3, vf32 v0 = READ(1); vf32 v1 = READ(2); vf32 v2 = splat_f32((float)0.0);
                vf32 v3 = splat_f32((float)1.0); vf32 v4 = eq_f32(v1, v2); vf32 v5 = where_f32(v4, v3, v1);
                vf32 v6 = div_f32(v0, v5); vf32 v7 = where_f32(v4, v2, v6); WRITE(0, v7);)
}

static void loop_167(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(3, vf32 v0 = READ(1); vf32 v1 = READ(2); vf32 v2 = splat_f32((float)0.0);
                vf32 v3 = splat_f32((float)1.0); vf32 v4 = eq_f32(v0, v2); vf32 v5 = where_f32(v4, v3, v0);
                vf32 v6 = div_f32(v1, v5); vf32 v7 = where_f32(v4, v2, v6); WRITE(0, v7);)
}

static void loop_168(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(4, vf32 v0 = READ(1); vf32 v1 = READ(2); vf32 v2 = READ(3); vf32 v3 = splat_f32((float)0.0);
                vf32 v4 = splat_f32((float)1.0); vf32 v5 = eq_f32(v0, v3); vf32 v6 = neg_f32(v2);
                vf32 v7 = mul_f32(v6, v1); vf32 v8 = where_f32(v5, v4, v0); vf32 v9 = div_f32(v7, v8);
                vf32 v10 = where_f32(v5, v3, v9); WRITE(0, v10);)
}

static void loop_169(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(2, vf32 v0 = READ(1); vf32 v1 = splat_f32((float)0.0); vf32 v2 = maximum_f32(v0, v1);
                WRITE(0, v2);)
}

static void loop_170(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(3, vf32 v0 = READ(1); vf32 v1 = READ(2); vf32 v2 = splat_f32((float)0.0);
                vf32 v3 = le_f32(v0, v2); vf32 v4 = where_f32(v3, v2, v1); WRITE(0, v4);)
}

static void loop_171(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(2, vf32 v0 = READ(1); vf32 v1 = splat_f32((float)1.0); vf32 v2 = neg_f32(v0);
                vf32 v3 = exp_f32(v2); vf32 v4 = add_f32(v1, v3); vf32 v5 = div_f32(v0, v4); WRITE(0, v5);)
}

static void loop_172(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(3, vf32 v0 = READ(1); vf32 v1 = READ(2); vf32 v2 = splat_f32((float)1.0);
                vf32 v3 = neg_f32(v0); vf32 v4 = exp_f32(v3); vf32 v5 = add_f32(v2, v4);
                vf32 v6 = div_f32(v2, v5); vf32 v7 = mul_f32(v1, v6); vf32 v8 = sub_f32(v2, v6);
                vf32 v9 = mul_f32(v0, v8); vf32 v10 = add_f32(v2, v9); vf32 v11 = mul_f32(v7, v10);
                WRITE(0, v11);)
}

static void loop_173(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(3, vf32 v0 = READ(1); vf32 v1 = READ(2); vf32 v2 = splat_f32((float)0.0);
                vf32 v3 = lt_f32(v2, v0); vf32 v4 = mul_f32(v0, v1); vf32 v5 = where_f32(v3, v0, v4);
                WRITE(0, v5);)
}

static void loop_174(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(4, vf32 v0 = READ(1); vf32 v1 = READ(2); vf32 v2 = READ(3); vf32 v3 = splat_f32((float)0.0);
                vf32 v4 = lt_f32(v3, v0); vf32 v5 = mul_f32(v2, v1); vf32 v6 = where_f32(v4, v2, v5);
                WRITE(0, v6);)
}

static void loop_175(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(2, vf32 v0 = READ(1); vf32 v1 = splat_f32((float)0.0); vf32 v2 = splat_f32((float)6.0);
                vf32 v3 = maximum_f32(v0, v1); vf32 v4 = minimum_f32(v3, v2); WRITE(0, v4);)
}

static void loop_176(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(3, vf32 v0 = READ(1); vf32 v1 = READ(2); vf32 v2 = splat_f32((float)0.0);
                vf32 v3 = splat_f32((float)6.0); vf32 v4 = le_f32(v0, v2); vf32 v5 = le_f32(v3, v0);
                vf32 v6 = maximum_f32(v4, v5); vf32 v7 = where_f32(v6, v2, v1); WRITE(0, v7);)
}

static void loop_177(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(4, vf32 v0 = READ(1); vf32 v1 = READ(2); vf32 v2 = READ(3); vf32 v3 = splat_f32((float)0.0);
                vf32 v4 = splat_f32((float)1.0); vf32 v5 = lt_f32(v3, v0); vf32 v6 = mul_f32(v2, v1);
                vf32 v7 = minimum_f32(v0, v4); vf32 v8 = exp_f32(v7); vf32 v9 = mul_f32(v6, v8);
                vf32 v10 = where_f32(v5, v2, v9); WRITE(0, v10);)
}

static void loop_178(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(3, vf32 v0 = READ(1); vf32 v1 = READ(2); vf32 v2 = splat_f32((float)1.0507009873554805);
                vf32 v3 = splat_f32((float)0.0); vf32 v4 = splat_f32((float)1.0);
                vf32 v5 = splat_f32((float)1.6732632423543772); vf32 v6 = mul_f32(v1, v2);
                vf32 v7 = lt_f32(v3, v0); vf32 v8 = minimum_f32(v0, v4); vf32 v9 = exp_f32(v8);
                vf32 v10 = mul_f32(v5, v9); vf32 v11 = where_f32(v7, v4, v10); vf32 v12 = mul_f32(v6, v11);
                WRITE(0, v12);)
}

static void loop_179(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(2, vf32 v0 = READ(1); vf32 v1 = splat_f32((float)30.0); vf32 v2 = splat_f32((float)2.0);
                vf32 v3 = minimum_f32(v0, v1); vf32 v4 = exp_f32(v3); vf32 v5 = add_f32(v4, v2);
                vf32 v6 = mul_f32(v4, v5); vf32 v7 = add_f32(v6, v2); vf32 v8 = div_f32(v6, v7);
                vf32 v9 = mul_f32(v0, v8); WRITE(0, v9);)
}

static void loop_180(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(3, vf32 v0 = READ(1); vf32 v1 = READ(2); vf32 v2 = splat_f32((float)30.0);
                vf32 v3 = splat_f32((float)2.0); vf32 v4 = splat_f32((float)1.0);
                vf32 v5 = minimum_f32(v0, v2); vf32 v6 = exp_f32(v5); vf32 v7 = add_f32(v6, v3);
                vf32 v8 = mul_f32(v6, v7); vf32 v9 = add_f32(v8, v3); vf32 v10 = div_f32(v8, v9);
                vf32 v11 = mul_f32(v10, v10); vf32 v12 = sub_f32(v4, v11); vf32 v13 = mul_f32(v0, v12);
                vf32 v14 = add_f32(v4, v6); vf32 v15 = div_f32(v6, v14); vf32 v16 = mul_f32(v13, v15);
                vf32 v17 = add_f32(v10, v16); vf32 v18 = mul_f32(v1, v17); WRITE(0, v18);)
}

static void loop_181(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(5, vf32 v0 = READ(1); vf32 v1 = READ(2); vf32 v2 = READ(3); vf32 v3 = READ(4);
                vf32 v4 = splat_f32((float)1.0); vf32 v5 = mul_f32(v1, v0); vf32 v6 = lt_f32(v2, v5);
                vf32 v7 = neg_f32(v5); vf32 v8 = exp_f32(v7); vf32 v9 = add_f32(v4, v8);
                vf32 v10 = div_f32(v3, v9); vf32 v11 = where_f32(v6, v3, v10); WRITE(0, v11);)
}

static void loop_182(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(3, vf32 v0 = READ(1); vf32 v1 = READ(2); vf32 v2 = splat_f32((float)1.0);
                vf32 v3 = exp_f32(v0); vf32 v4 = add_f32(v2, v3); vf32 v5 = div_f32(v1, v4); WRITE(0, v5);)
}

static void loop_183(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(2, vf32 v0 = READ(1); vf32 v1 = splat_f32((float)3.0); vf32 v2 = splat_f32((float)0.0);
                vf32 v3 = splat_f32((float)6.0); vf32 v4 = add_f32(v0, v1); vf32 v5 = maximum_f32(v4, v2);
                vf32 v6 = minimum_f32(v5, v3); vf32 v7 = div_f32(v6, v3); WRITE(0, v7);)
}

static void loop_184(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(3, vf32 v0 = READ(1); vf32 v1 = READ(2); vf32 v2 = splat_f32((float)3.0);
                vf32 v3 = splat_f32((float)6.0); vf32 v4 = splat_f32((float)0.0); vf32 v5 = abs_f32(v0);
                vf32 v6 = lt_f32(v5, v2); vf32 v7 = div_f32(v1, v3); vf32 v8 = where_f32(v6, v7, v4);
                WRITE(0, v8);)
}

static void loop_185(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(2, vf32 v0 = READ(1); vf32 v1 = splat_f32((float)3.0); vf32 v2 = splat_f32((float)0.0);
                vf32 v3 = splat_f32((float)6.0); vf32 v4 = add_f32(v0, v1); vf32 v5 = maximum_f32(v4, v2);
                vf32 v6 = minimum_f32(v5, v3); vf32 v7 = mul_f32(v0, v6); vf32 v8 = div_f32(v7, v3);
                WRITE(0, v8);)
}

static void loop_186(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(3, vf32 v0 = READ(1); vf32 v1 = READ(2); vf32 v2 = splat_f32((float)-3.0);
                vf32 v3 = splat_f32((float)0.0); vf32 v4 = splat_f32((float)3.0);
                vf32 v5 = splat_f32((float)0.5); vf32 v6 = le_f32(v0, v2); vf32 v7 = lt_f32(v0, v4);
                vf32 v8 = div_f32(v0, v4); vf32 v9 = add_f32(v8, v5); vf32 v10 = mul_f32(v1, v9);
                vf32 v11 = where_f32(v7, v10, v1); vf32 v12 = where_f32(v6, v3, v11); WRITE(0, v12);)
}

static void loop_187(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(4, vf32 v0 = READ(1); vf32 v1 = READ(2); vf32 v2 = READ(3); vf32 v3 = splat_f32((float)0.0);
                vf32 v4 = splat_f32((float)1.0); vf32 v5 = lt_f32(v3, v0); vf32 v6 = minimum_f32(v0, v4);
                vf32 v7 = div_f32(v6, v1); vf32 v8 = exp_f32(v7); vf32 v9 = mul_f32(v2, v8);
                vf32 v10 = where_f32(v5, v2, v9); WRITE(0, v10);)
}

static void loop_188(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(2, vf32 v0 = READ(1); vf32 v1 = splat_f32((float)1.0); vf32 v2 = abs_f32(v0);
                vf32 v3 = add_f32(v1, v2); vf32 v4 = div_f32(v0, v3); WRITE(0, v4);)
}

static void loop_189(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(3, vf32 v0 = READ(1); vf32 v1 = READ(2); vf32 v2 = splat_f32((float)1.0);
                vf32 v3 = abs_f32(v0); vf32 v4 = add_f32(v2, v3); vf32 v5 = mul_f32(v4, v4);
                vf32 v6 = div_f32(v1, v5); WRITE(0, v6);)
}

static void loop_190(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(2, vf32 v0 = READ(1); vf32 v1 = tanh_f32(v0); vf32 v2 = sub_f32(v0, v1); WRITE(0, v2);)
}

static void loop_191(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(3, vf32 v0 = READ(1); vf32 v1 = READ(2); vf32 v2 = tanh_f32(v0); vf32 v3 = mul_f32(v1, v2);
                vf32 v4 = mul_f32(v3, v2); WRITE(0, v4);)
}

static void loop_192(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(4, vf32 v0 = READ(1); vf32 v1 = READ(2); vf32 v2 = READ(3); vf32 v3 = le_f32(v0, v1);
                vf32 v4 = where_f32(v3, v2, v0); WRITE(0, v4);)
}

static void loop_193(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(4, vf32 v0 = READ(1); vf32 v1 = READ(2); vf32 v2 = READ(3); vf32 v3 = splat_f32((float)0.0);
                vf32 v4 = le_f32(v0, v1); vf32 v5 = where_f32(v4, v3, v2); WRITE(0, v5);)
}

static void loop_194(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(3, vf32 v0 = READ(1); vf32 v1 = READ(2); vf32 v2 = neg_f32(v1); vf32 v3 = maximum_f32(v0, v2);
                vf32 v4 = minimum_f32(v3, v1); vf32 v5 = sub_f32(v0, v4); WRITE(0, v5);)
}

static void loop_195(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(4, vf32 v0 = READ(1); vf32 v1 = READ(2); vf32 v2 = READ(3); vf32 v3 = splat_f32((float)0.0);
                vf32 v4 = abs_f32(v0); vf32 v5 = le_f32(v4, v1); vf32 v6 = where_f32(v5, v3, v2);
                WRITE(0, v6);)
}

static void loop_196(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(3, vf32 v0 = READ(1); vf32 v1 = READ(2); vf32 v2 = splat_f32((float)0.0);
                vf32 v3 = abs_f32(v0); vf32 v4 = le_f32(v3, v1); vf32 v5 = where_f32(v4, v2, v0);
                WRITE(0, v5);)
}

static void loop_197(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(2, vf32 v0 = READ(1); vf32 v1 = splat_f32((float)0.5); vf32 v2 = splat_f32((float)1.0);
                vf32 v3 = splat_f32((float)0.7071067811865476); vf32 v4 = mul_f32(v1, v0);
                vf32 v5 = mul_f32(v0, v3); vf32 v6 = erf_f32(v5); vf32 v7 = add_f32(v2, v6);
                vf32 v8 = mul_f32(v4, v7); WRITE(0, v8);)
}

static void loop_198(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(3, vf32 v0 = READ(1); vf32 v1 = READ(2); vf32 v2 = splat_f32((float)0.5);
                vf32 v3 = splat_f32((float)1.0); vf32 v4 = splat_f32((float)0.7071067811865476);
                vf32 v5 = splat_f32((float)-0.5); vf32 v6 = splat_f32((float)0.3989422804014327);
                vf32 v7 = mul_f32(v0, v4); vf32 v8 = erf_f32(v7); vf32 v9 = add_f32(v3, v8);
                vf32 v10 = mul_f32(v2, v9); vf32 v11 = mul_f32(v5, v0); vf32 v12 = mul_f32(v11, v0);
                vf32 v13 = exp_f32(v12); vf32 v14 = mul_f32(v0, v13); vf32 v15 = mul_f32(v14, v6);
                vf32 v16 = add_f32(v10, v15); vf32 v17 = mul_f32(v1, v16); WRITE(0, v17);)
}

static void loop_199(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(2, vf32 v0 = READ(1); vf32 v1 = splat_f32((float)1.0);
                vf32 v2 = splat_f32((float)-1.5957691216057308); vf32 v3 = splat_f32((float)0.044715);
                vf32 v4 = mul_f32(v2, v0); vf32 v5 = mul_f32(v0, v0); vf32 v6 = mul_f32(v3, v5);
                vf32 v7 = add_f32(v1, v6); vf32 v8 = mul_f32(v4, v7); vf32 v9 = exp_f32(v8);
                vf32 v10 = add_f32(v1, v9); vf32 v11 = div_f32(v0, v10); WRITE(0, v11);)
}

static void loop_200(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(3, vf32 v0 = READ(1); vf32 v1 = READ(2); vf32 v2 = splat_f32((float)1.0);
                vf32 v3 = splat_f32((float)-1.5957691216057308); vf32 v4 = splat_f32((float)0.044715);
                vf32 v5 = splat_f32((float)1.5957691216057308); vf32 v6 = splat_f32((float)0.134145);
                vf32 v7 = mul_f32(v3, v0); vf32 v8 = mul_f32(v0, v0); vf32 v9 = mul_f32(v4, v8);
                vf32 v10 = add_f32(v2, v9); vf32 v11 = mul_f32(v7, v10); vf32 v12 = exp_f32(v11);
                vf32 v13 = add_f32(v2, v12); vf32 v14 = div_f32(v2, v13); vf32 v15 = sub_f32(v2, v14);
                vf32 v16 = mul_f32(v14, v15); vf32 v17 = mul_f32(v0, v16); vf32 v18 = mul_f32(v17, v5);
                vf32 v19 = mul_f32(v6, v8); vf32 v20 = add_f32(v2, v19); vf32 v21 = mul_f32(v18, v20);
                vf32 v22 = add_f32(v14, v21); vf32 v23 = mul_f32(v1, v22); WRITE(0, v23);)
}

static void loop_201(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(5, vf32 v0 = READ(1); vf32 v1 = READ(2); vf32 v2 = READ(3); vf32 v3 = READ(4);
                vf32 v4 = splat_f32((float)0.0); vf32 v5 = le_f32(v0, v1); vf32 v6 = le_f32(v2, v0);
                vf32 v7 = maximum_f32(v5, v6); vf32 v8 = where_f32(v7, v4, v3); WRITE(0, v8);)
}

static void loop_202(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(3, vf32 v0 = READ(1); vf32 v1 = READ(2); vf32 v2 = splat_f32((float)0.0);
                vf32 v3 = lt_f32(v2, v0); vf32 v4 = mul_f32(v1, v0); vf32 v5 = where_f32(v3, v2, v4);
                WRITE(0, v5);)
}

static void loop_203(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(3, vf32 v0 = READ(1); vf32 v1 = READ(2); vf32 v2 = splat_f32((float)1.0);
                vf32 v3 = neg_f32(v1); vf32 v4 = exp_f32(v3); vf32 v5 = add_f32(v2, v4);
                vf32 v6 = div_f32(v2, v5); vf32 v7 = mul_f32(v0, v6); WRITE(0, v7);)
}

static void loop_204(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(3, vf32 v0 = READ(1); vf32 v1 = READ(2); vf32 v2 = splat_f32((float)1.0);
                vf32 v3 = neg_f32(v0); vf32 v4 = exp_f32(v3); vf32 v5 = add_f32(v2, v4);
                vf32 v6 = div_f32(v2, v5); vf32 v7 = mul_f32(v1, v6); WRITE(0, v7);)
}

static void loop_205(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(4, vf32 v0 = READ(1); vf32 v1 = READ(2); vf32 v2 = READ(3); vf32 v3 = splat_f32((float)1.0);
                vf32 v4 = mul_f32(v2, v0); vf32 v5 = neg_f32(v1); vf32 v6 = exp_f32(v5);
                vf32 v7 = add_f32(v3, v6); vf32 v8 = div_f32(v3, v7); vf32 v9 = mul_f32(v4, v8);
                vf32 v10 = sub_f32(v3, v8); vf32 v11 = mul_f32(v9, v10); WRITE(0, v11);)
}

static void loop_206(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(8, vf32 v0 = READ(2); vf32 v1 = READ(3); vf32 v2 = READ(4); vf32 v3 = READ(5);
                vf32 v4 = READ(6); vf32 v5 = READ(7); vf32 v6 = sub_f32(v2, v0); vf32 v7 = mul_f32(v4, v6);
                vf32 v8 = add_f32(v0, v7); vf32 v9 = mul_f32(v3, v5); vf32 v10 = sub_f32(v9, v1);
                vf32 v11 = mul_f32(v4, v10); vf32 v12 = add_f32(v1, v11); WRITE(0, v8); WRITE(1, v12);)
}

static void loop_207(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(5, vf32 v0 = READ(1); vf32 v1 = READ(2); vf32 v2 = READ(3); vf32 v3 = READ(4);
                vf32 v4 = sub_f32(v1, v3); vf32 v5 = mul_f32(v4, v2); vf32 v6 = mul_f32(v0, v5);
                WRITE(0, v6);)
}

static void loop_208(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(4, vf32 v0 = READ(1); vf32 v1 = READ(2); vf32 v2 = READ(3); vf32 v3 = splat_f32((float)1.0);
                vf32 v4 = add_f32(v0, v1); vf32 v5 = sqrt_f32(v4); vf32 v6 = div_f32(v3, v5);
                vf32 v7 = mul_f32(v6, v2); WRITE(0, v7);)
}

static void loop_209(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(4, vf32 v0 = READ(1); vf32 v1 = READ(2); vf32 v2 = READ(3); vf32 v3 = splat_f32((float)1.0);
                vf32 v4 = add_f32(v0, v1); vf32 v5 = sqrt_f32(v4); vf32 v6 = div_f32(v3, v5);
                vf32 v7 = mul_f32(v2, v6); WRITE(0, v7);)
}

static void loop_210(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(5, vf32 v0 = READ(1); vf32 v1 = READ(2); vf32 v2 = READ(3); vf32 v3 = READ(4);
                vf32 v4 = sub_f32(v0, v1); vf32 v5 = mul_f32(v4, v2); vf32 v6 = add_f32(v5, v3);
                WRITE(0, v6);)
}

static void loop_211(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(4, vf32 v0 = READ(1); vf32 v1 = READ(2); vf32 v2 = READ(3); vf32 v3 = sub_f32(v0, v1);
                vf32 v4 = mul_f32(v2, v3); WRITE(0, v4);)
}

static void loop_212(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(2, vf32 v0 = READ(1); vf32 v1 = splat_f32((float)-3e+38); vf32 v2 = splat_f32((float)1e+30);
                vf32 v3 = lt_f32(v1, v0); vf32 v4 = where_f32(v3, v0, v2); WRITE(0, v4);)
}

static void loop_213(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(7, vf32 v0 = READ(1); vf32 v1 = READ(2); vf32 v2 = READ(3); vf32 v3 = READ(4);
                vf32 v4 = READ(5); vf32 v5 = READ(6); vf32 v6 = mul_f32(v0, v1); vf32 v7 = sub_f32(v6, v2);
                vf32 v8 = add_f32(v7, v3); vf32 v9 = minimum_f32(v8, v5); vf32 v10 = maximum_f32(v7, v4);
                vf32 v11 = sub_f32(v9, v10); WRITE(0, v11);)
}

static void loop_214(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(3, vf32 v0 = READ(1); vf32 v1 = READ(2); vf32 v2 = splat_f32((float)0.0);
                vf32 v3 = eq_f32(v1, v2); vf32 v4 = mul_f32(v0, v1); vf32 v5 = where_f32(v3, v2, v4);
                WRITE(0, v5);)
}

static void loop_215(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(3, vf32 v0 = READ(1); vf32 v1 = READ(2); vf32 v2 = splat_f32((float)1.0);
                vf32 v3 = sub_f32(v2, v0); vf32 v4 = where_f32(v1, v0, v3); WRITE(0, v4);)
}

static void loop_216(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(3, vf32 v0 = READ(1); vf32 v1 = READ(2); vf32 v2 = neg_f32(v1);
                vf32 v3 = where_f32(v0, v1, v2); WRITE(0, v3);)
}

static void loop_217(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(3, vf32 v0 = READ(1); vf32 v1 = READ(2); vf32 v2 = splat_f32((float)0.5);
                vf32 v3 = splat_f32((float)1.0); vf32 v4 = splat_f32((float)1.25);
                vf32 v5 = splat_f32((float)0.0); vf32 v6 = splat_f32((float)2.25);
                vf32 v7 = splat_f32((float)3.75); vf32 v8 = splat_f32((float)0.75);
                vf32 v9 = splat_f32((float)6.0); vf32 v10 = splat_f32((float)3.0); vf32 v11 = sub_f32(v1, v2);
                vf32 v12 = abs_f32(v11); vf32 v13 = lt_f32(v12, v3); vf32 v14 = lt_f32(v5, v1);
                vf32 v15 = sub_f32(v1, v0); vf32 v16 = sub_f32(v0, v1); vf32 v17 = where_f32(v14, v15, v16);
                vf32 v18 = mul_f32(v4, v17); vf32 v19 = sub_f32(v18, v6); vf32 v20 = mul_f32(v19, v17);
                vf32 v21 = mul_f32(v20, v17); vf32 v22 = add_f32(v21, v3); vf32 v23 = mul_f32(v8, v17);
                vf32 v24 = sub_f32(v7, v23); vf32 v25 = mul_f32(v24, v17); vf32 v26 = sub_f32(v25, v9);
                vf32 v27 = mul_f32(v26, v17); vf32 v28 = add_f32(v27, v10);
                vf32 v29 = where_f32(v13, v22, v28); WRITE(0, v29);)
}

static void loop_218(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(4, vf32 v0 = READ(1); vf32 v1 = READ(2); vf32 v2 = READ(3); vf32 v3 = splat_f32((float)0.0);
                vf32 v4 = splat_f32((float)0.5); vf32 v5 = splat_f32((float)1.0);
                vf32 v6 = splat_f32((float)3.75); vf32 v7 = splat_f32((float)4.5);
                vf32 v8 = splat_f32((float)7.5); vf32 v9 = splat_f32((float)2.25);
                vf32 v10 = splat_f32((float)6.0); vf32 v11 = lt_f32(v3, v1); vf32 v12 = neg_f32(v2);
                vf32 v13 = where_f32(v11, v12, v2); vf32 v14 = sub_f32(v1, v4); vf32 v15 = abs_f32(v14);
                vf32 v16 = lt_f32(v15, v5); vf32 v17 = sub_f32(v1, v0); vf32 v18 = sub_f32(v0, v1);
                vf32 v19 = where_f32(v11, v17, v18); vf32 v20 = mul_f32(v6, v19); vf32 v21 = sub_f32(v20, v7);
                vf32 v22 = mul_f32(v21, v19); vf32 v23 = mul_f32(v9, v19); vf32 v24 = sub_f32(v8, v23);
                vf32 v25 = mul_f32(v24, v19); vf32 v26 = sub_f32(v25, v10);
                vf32 v27 = where_f32(v16, v22, v26); vf32 v28 = mul_f32(v13, v27); WRITE(0, v28);)
}

static void loop_219(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(4, vf32 v0 = READ(2); vf32 v1 = READ(3); vf32 v2 = splat_f32((float)0.0);
                vf32 v3 = ne_f32(v0, v1); vf32 v4 = where_f32(v3, v0, v2); WRITE(0, v3); WRITE(1, v4);)
}

static void loop_220(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(10, vf32 v0 = READ(1); vf32 v1 = READ(2); vf32 v2 = READ(3); vf32 v3 = READ(4);
                vf32 v4 = READ(5); vf32 v5 = READ(6); vf32 v6 = READ(7); vf32 v7 = READ(8); vf32 v8 = READ(9);
                vf32 v9 = splat_f32((float)1.0); vf32 v10 = splat_f32((float)0.0); vf32 v11 = sub_f32(v0, v2);
                vf32 v12 = exp_f32(v11); vf32 v13 = div_f32(v12, v3); vf32 v14 = sub_f32(v4, v9);
                vf32 v15 = eq_f32(v14, v5); vf32 v16 = where_f32(v15, v7, v10); vf32 v17 = sub_f32(v13, v16);
                vf32 v18 = sub_f32(v17, v8); vf32 v19 = mul_f32(v1, v18); vf32 v20 = where_f32(v6, v19, v10);
                WRITE(0, v20);)
}

static void loop_221(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(4, vf32 v0 = READ(1); vf32 v1 = READ(2); vf32 v2 = READ(3); vf32 v3 = splat_f32((float)2.0);
                vf32 v4 = mul_f32(v3, v2); vf32 v5 = sub_f32(v0, v1); vf32 v6 = mul_f32(v4, v5);
                WRITE(0, v6);)
}

static void loop_222(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(4, vf32 v0 = READ(1); vf32 v1 = READ(2); vf32 v2 = READ(3); vf32 v3 = splat_f32((float)2.0);
                vf32 v4 = mul_f32(v3, v2); vf32 v5 = sub_f32(v1, v0); vf32 v6 = mul_f32(v4, v5);
                WRITE(0, v6);)
}

static void loop_223(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(5, vf32 v0 = READ(1); vf32 v1 = READ(2); vf32 v2 = READ(3); vf32 v3 = READ(4);
                vf32 v4 = sub_f32(v0, v1); vf32 v5 = mul_f32(v2, v3); vf32 v6 = mul_f32(v4, v5);
                WRITE(0, v6);)
}

static void loop_224(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(4, vf32 v0 = READ(1); vf32 v1 = READ(2); vf32 v2 = READ(3); vf32 v3 = lt_f32(v1, v0);
                vf32 v4 = lt_f32(v0, v1); vf32 v5 = sub_f32(v3, v4); vf32 v6 = mul_f32(v2, v5); WRITE(0, v6);)
}

static void loop_225(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(4, vf32 v0 = READ(1); vf32 v1 = READ(2); vf32 v2 = READ(3); vf32 v3 = lt_f32(v0, v1);
                vf32 v4 = lt_f32(v1, v0); vf32 v5 = sub_f32(v3, v4); vf32 v6 = mul_f32(v2, v5); WRITE(0, v6);)
}

static void loop_226(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(5, vf32 v0 = READ(1); vf32 v1 = READ(2); vf32 v2 = READ(3); vf32 v3 = READ(4);
                vf32 v4 = splat_f32((float)0.5); vf32 v5 = sub_f32(v0, v1); vf32 v6 = abs_f32(v5);
                vf32 v7 = lt_f32(v6, v2); vf32 v8 = mul_f32(v4, v5); vf32 v9 = mul_f32(v8, v5);
                vf32 v10 = mul_f32(v4, v2); vf32 v11 = sub_f32(v6, v10); vf32 v12 = mul_f32(v2, v11);
                vf32 v13 = where_f32(v7, v9, v12); vf32 v14 = mul_f32(v3, v13); WRITE(0, v14);)
}

static void loop_227(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(6, vf32 v0 = READ(1); vf32 v1 = READ(2); vf32 v2 = READ(3); vf32 v3 = READ(4);
                vf32 v4 = READ(5); vf32 v5 = sub_f32(v0, v1); vf32 v6 = neg_f32(v2);
                vf32 v7 = maximum_f32(v5, v6); vf32 v8 = minimum_f32(v7, v2); vf32 v9 = mul_f32(v3, v8);
                vf32 v10 = mul_f32(v4, v9); WRITE(0, v10);)
}

static void loop_228(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(6, vf32 v0 = READ(1); vf32 v1 = READ(2); vf32 v2 = READ(3); vf32 v3 = READ(4);
                vf32 v4 = READ(5); vf32 v5 = neg_f32(v4); vf32 v6 = sub_f32(v0, v1); vf32 v7 = neg_f32(v2);
                vf32 v8 = maximum_f32(v6, v7); vf32 v9 = minimum_f32(v8, v2); vf32 v10 = mul_f32(v3, v9);
                vf32 v11 = mul_f32(v5, v10); WRITE(0, v11);)
}

static void loop_229(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(4, vf32 v0 = READ(1); vf32 v1 = READ(2); vf32 v2 = READ(3); vf32 v3 = splat_f32((float)1.0);
                vf32 v4 = splat_f32((float)1e-12); vf32 v5 = sub_f32(v0, v1); vf32 v6 = mul_f32(v2, v5);
                vf32 v7 = sub_f32(v3, v0); vf32 v8 = mul_f32(v7, v0); vf32 v9 = maximum_f32(v8, v4);
                vf32 v10 = div_f32(v6, v9); WRITE(0, v10);)
}

static void loop_230(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(5, vf32 v0 = READ(1); vf32 v1 = READ(2); vf32 v2 = READ(3); vf32 v3 = READ(4);
                vf32 v4 = splat_f32((float)1.0); vf32 v5 = sub_f32(v4, v1); vf32 v6 = sub_f32(v2, v4);
                vf32 v7 = mul_f32(v6, v1); vf32 v8 = add_f32(v4, v7); vf32 v9 = exp_f32(v0);
                vf32 v10 = add_f32(v4, v9); vf32 v11 = div_f32(v8, v10); vf32 v12 = sub_f32(v5, v11);
                vf32 v13 = mul_f32(v3, v12); WRITE(0, v13);)
}

static void loop_231(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(2, vf32 v0 = READ(1); vf32 v1 = splat_f32((float)0.0);
                vf32 v2 = splat_f32((float)3.141592653589793); vf32 v3 = lt_f32(v0, v1);
                vf32 v4 = eq_f32(v0, v0); vf32 v5 = where_f32(v4, v1, v0); vf32 v6 = where_f32(v3, v2, v5);
                WRITE(0, v6);)
}

static void loop_232(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(5, vf32 v0 = READ(1); vf32 v1 = READ(2); vf32 v2 = READ(3); vf32 v3 = READ(4);
                vf32 v4 = mul_f32(v0, v2); vf32 v5 = mul_f32(v1, v3); vf32 v6 = add_f32(v4, v5);
                WRITE(0, v6);)
}

static void loop_233(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(5, vf32 v0 = READ(1); vf32 v1 = READ(2); vf32 v2 = READ(3); vf32 v3 = READ(4);
                vf32 v4 = splat_f32((float)1.0); vf32 v5 = neg_f32(v1); vf32 v6 = exp_f32(v5);
                vf32 v7 = add_f32(v4, v6); vf32 v8 = div_f32(v4, v7); vf32 v9 = mul_f32(v8, v3);
                vf32 v10 = neg_f32(v0); vf32 v11 = exp_f32(v10); vf32 v12 = add_f32(v4, v11);
                vf32 v13 = div_f32(v4, v12); vf32 v14 = tanh_f32(v2); vf32 v15 = mul_f32(v13, v14);
                vf32 v16 = add_f32(v9, v15); WRITE(0, v16);)
}

static void loop_234(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(4, vf32 v0 = READ(1); vf32 v1 = READ(2); vf32 v2 = READ(3); vf32 v3 = splat_f32((float)1.0);
                vf32 v4 = tanh_f32(v1); vf32 v5 = mul_f32(v2, v4); vf32 v6 = neg_f32(v0);
                vf32 v7 = exp_f32(v6); vf32 v8 = add_f32(v3, v7); vf32 v9 = div_f32(v3, v8);
                vf32 v10 = mul_f32(v5, v9); vf32 v11 = sub_f32(v3, v9); vf32 v12 = mul_f32(v10, v11);
                WRITE(0, v12);)
}

static void loop_235(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(4, vf32 v0 = READ(1); vf32 v1 = READ(2); vf32 v2 = READ(3); vf32 v3 = splat_f32((float)1.0);
                vf32 v4 = mul_f32(v2, v1); vf32 v5 = neg_f32(v0); vf32 v6 = exp_f32(v5);
                vf32 v7 = add_f32(v3, v6); vf32 v8 = div_f32(v3, v7); vf32 v9 = mul_f32(v4, v8);
                vf32 v10 = sub_f32(v3, v8); vf32 v11 = mul_f32(v9, v10); WRITE(0, v11);)
}

static void loop_236(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(4, vf32 v0 = READ(1); vf32 v1 = READ(2); vf32 v2 = READ(3); vf32 v3 = splat_f32((float)1.0);
                vf32 v4 = neg_f32(v0); vf32 v5 = exp_f32(v4); vf32 v6 = add_f32(v3, v5);
                vf32 v7 = div_f32(v3, v6); vf32 v8 = mul_f32(v2, v7); vf32 v9 = tanh_f32(v1);
                vf32 v10 = mul_f32(v9, v9); vf32 v11 = sub_f32(v3, v10); vf32 v12 = mul_f32(v8, v11);
                WRITE(0, v12);)
}

static void loop_237(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(3, vf32 v0 = READ(1); vf32 v1 = READ(2); vf32 v2 = splat_f32((float)1.0);
                vf32 v3 = neg_f32(v0); vf32 v4 = exp_f32(v3); vf32 v5 = add_f32(v2, v4);
                vf32 v6 = div_f32(v2, v5); vf32 v7 = tanh_f32(v1); vf32 v8 = mul_f32(v6, v7); WRITE(0, v8);)
}

static void loop_238(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(5, vf32 v0 = READ(1); vf32 v1 = READ(2); vf32 v2 = READ(3); vf32 v3 = READ(4);
                vf32 v4 = splat_f32((float)1.0); vf32 v5 = add_f32(v0, v1); vf32 v6 = neg_f32(v5);
                vf32 v7 = exp_f32(v6); vf32 v8 = add_f32(v4, v7); vf32 v9 = div_f32(v4, v8);
                vf32 v10 = mul_f32(v9, v3); vf32 v11 = add_f32(v2, v10); vf32 v12 = tanh_f32(v11);
                WRITE(0, v12);)
}

static void loop_239(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(6, vf32 v0 = READ(1); vf32 v1 = READ(2); vf32 v2 = READ(3); vf32 v3 = READ(4);
                vf32 v4 = READ(5); vf32 v5 = splat_f32((float)1.0); vf32 v6 = add_f32(v0, v1);
                vf32 v7 = neg_f32(v6); vf32 v8 = exp_f32(v7); vf32 v9 = add_f32(v5, v8);
                vf32 v10 = div_f32(v5, v9); vf32 v11 = mul_f32(v10, v3); vf32 v12 = add_f32(v2, v11);
                vf32 v13 = tanh_f32(v12); vf32 v14 = mul_f32(v13, v13); vf32 v15 = sub_f32(v5, v14);
                vf32 v16 = mul_f32(v15, v3); vf32 v17 = mul_f32(v16, v10); vf32 v18 = sub_f32(v5, v10);
                vf32 v19 = mul_f32(v17, v18); vf32 v20 = mul_f32(v4, v19); WRITE(0, v20);)
}

static void loop_240(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(6, vf32 v0 = READ(1); vf32 v1 = READ(2); vf32 v2 = READ(3); vf32 v3 = READ(4);
                vf32 v4 = READ(5); vf32 v5 = splat_f32((float)1.0); vf32 v6 = add_f32(v0, v1);
                vf32 v7 = neg_f32(v6); vf32 v8 = exp_f32(v7); vf32 v9 = add_f32(v5, v8);
                vf32 v10 = div_f32(v5, v9); vf32 v11 = mul_f32(v10, v3); vf32 v12 = add_f32(v2, v11);
                vf32 v13 = tanh_f32(v12); vf32 v14 = mul_f32(v13, v13); vf32 v15 = sub_f32(v5, v14);
                vf32 v16 = mul_f32(v4, v15); vf32 v17 = mul_f32(v16, v10); WRITE(0, v17);)
}

static void loop_241(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(5, vf32 v0 = READ(1); vf32 v1 = READ(2); vf32 v2 = READ(3); vf32 v3 = READ(4);
                vf32 v4 = splat_f32((float)1.0); vf32 v5 = add_f32(v0, v1); vf32 v6 = neg_f32(v5);
                vf32 v7 = exp_f32(v6); vf32 v8 = add_f32(v4, v7); vf32 v9 = div_f32(v4, v8);
                vf32 v10 = sub_f32(v3, v2); vf32 v11 = mul_f32(v9, v10); vf32 v12 = add_f32(v2, v11);
                WRITE(0, v12);)
}

static void loop_242(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(6, vf32 v0 = READ(1); vf32 v1 = READ(2); vf32 v2 = READ(3); vf32 v3 = READ(4);
                vf32 v4 = READ(5); vf32 v5 = splat_f32((float)1.0); vf32 v6 = sub_f32(v3, v2);
                vf32 v7 = add_f32(v0, v1); vf32 v8 = neg_f32(v7); vf32 v9 = exp_f32(v8);
                vf32 v10 = add_f32(v5, v9); vf32 v11 = div_f32(v5, v10); vf32 v12 = mul_f32(v6, v11);
                vf32 v13 = sub_f32(v5, v11); vf32 v14 = mul_f32(v12, v13); vf32 v15 = mul_f32(v4, v14);
                WRITE(0, v15);)
}

static void loop_243(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(4, vf32 v0 = READ(1); vf32 v1 = READ(2); vf32 v2 = READ(3); vf32 v3 = splat_f32((float)1.0);
                vf32 v4 = add_f32(v0, v1); vf32 v5 = neg_f32(v4); vf32 v6 = exp_f32(v5);
                vf32 v7 = add_f32(v3, v6); vf32 v8 = div_f32(v3, v7); vf32 v9 = sub_f32(v3, v8);
                vf32 v10 = mul_f32(v2, v9); WRITE(0, v10);)
}

static void loop_244(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(4, vf32 v0 = READ(1); vf32 v1 = READ(2); vf32 v2 = READ(3); vf32 v3 = splat_f32((float)1.0);
                vf32 v4 = add_f32(v0, v1); vf32 v5 = neg_f32(v4); vf32 v6 = exp_f32(v5);
                vf32 v7 = add_f32(v3, v6); vf32 v8 = div_f32(v3, v7); vf32 v9 = mul_f32(v2, v8);
                WRITE(0, v9);)
}

static void loop_245(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(3, vf32 v0 = READ(1); vf32 v1 = READ(2); vf32 v2 = splat_f32((float)1e-06);
                vf32 v3 = splat_f32((float)1.0); vf32 v4 = add_f32(v0, v2); vf32 v5 = div_f32(v1, v4);
                vf32 v6 = minimum_f32(v5, v3); WRITE(0, v6);)
}

static void loop_246(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(6, vf32 v0 = READ(1); vf32 v1 = READ(2); vf32 v2 = READ(3); vf32 v3 = READ(4);
                vf32 v4 = READ(5); vf32 v5 = mul_f32(v2, v1); vf32 v6 = mul_f32(v3, v0);
                vf32 v7 = add_f32(v5, v6); vf32 v8 = mul_f32(v4, v7); vf32 v9 = sub_f32(v0, v8);
                WRITE(0, v9);)
}

static void loop_247(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(11, vf32 v0 = READ(2); vf32 v1 = READ(3); vf32 v2 = READ(4); vf32 v3 = READ(5);
                vf32 v4 = READ(6); vf32 v5 = READ(7); vf32 v6 = READ(8); vf32 v7 = READ(9);
                vf32 v8 = READ(10); vf32 v9 = mul_f32(v3, v1); vf32 v10 = mul_f32(v4, v0);
                vf32 v11 = add_f32(v9, v10); vf32 v12 = mul_f32(v6, v2); vf32 v13 = mul_f32(v7, v11);
                vf32 v14 = add_f32(v12, v13); vf32 v15 = mul_f32(v6, v14); vf32 v16 = add_f32(v11, v15);
                vf32 v17 = where_f32(v8, v16, v14); vf32 v18 = mul_f32(v5, v17); vf32 v19 = sub_f32(v0, v18);
                WRITE(0, v19); WRITE(1, v14);)
}

static void loop_248(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(15, vf32 v0 = READ(3); vf32 v1 = READ(4); vf32 v2 = READ(5); vf32 v3 = READ(6);
                vf32 v4 = READ(7); vf32 v5 = READ(8); vf32 v6 = READ(9); vf32 v7 = READ(10);
                vf32 v8 = READ(11); vf32 v9 = READ(12); vf32 v10 = READ(13); vf32 v11 = READ(14);
                vf32 v12 = mul_f32(v0, v6); vf32 v13 = mul_f32(v4, v1); vf32 v14 = mul_f32(v5, v0);
                vf32 v15 = add_f32(v13, v14); vf32 v16 = sub_f32(v15, v2); vf32 v17 = mul_f32(v7, v16);
                vf32 v18 = add_f32(v2, v17); vf32 v19 = mul_f32(v9, v18); vf32 v20 = mul_f32(v15, v15);
                vf32 v21 = sub_f32(v20, v3); vf32 v22 = mul_f32(v8, v21); vf32 v23 = add_f32(v3, v22);
                vf32 v24 = sqrt_f32(v23); vf32 v25 = mul_f32(v24, v10); vf32 v26 = add_f32(v25, v11);
                vf32 v27 = div_f32(v19, v26); vf32 v28 = sub_f32(v12, v27); WRITE(0, v28); WRITE(1, v18);
                WRITE(2, v23);)
}

static void loop_249(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(17, vf32 v0 = READ(4); vf32 v1 = READ(5); vf32 v2 = READ(6); vf32 v3 = READ(7);
                vf32 v4 = READ(8); vf32 v5 = READ(9); vf32 v6 = READ(10); vf32 v7 = READ(11);
                vf32 v8 = READ(12); vf32 v9 = READ(13); vf32 v10 = READ(14); vf32 v11 = READ(15);
                vf32 v12 = READ(16); vf32 v13 = mul_f32(v0, v7); vf32 v14 = mul_f32(v5, v1);
                vf32 v15 = mul_f32(v6, v0); vf32 v16 = add_f32(v14, v15); vf32 v17 = sub_f32(v16, v2);
                vf32 v18 = mul_f32(v8, v17); vf32 v19 = add_f32(v2, v18); vf32 v20 = mul_f32(v10, v19);
                vf32 v21 = mul_f32(v16, v16); vf32 v22 = sub_f32(v21, v3); vf32 v23 = mul_f32(v9, v22);
                vf32 v24 = add_f32(v3, v23); vf32 v25 = maximum_f32(v4, v24); vf32 v26 = sqrt_f32(v25);
                vf32 v27 = mul_f32(v26, v11); vf32 v28 = add_f32(v27, v12); vf32 v29 = div_f32(v20, v28);
                vf32 v30 = sub_f32(v13, v29); WRITE(0, v30); WRITE(1, v19); WRITE(2, v24); WRITE(3, v25);)
}

static void loop_250(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(16, vf32 v0 = READ(3); vf32 v1 = READ(4); vf32 v2 = READ(5); vf32 v3 = READ(6);
                vf32 v4 = READ(7); vf32 v5 = READ(8); vf32 v6 = READ(9); vf32 v7 = READ(10);
                vf32 v8 = READ(11); vf32 v9 = READ(12); vf32 v10 = READ(13); vf32 v11 = READ(14);
                vf32 v12 = READ(15); vf32 v13 = mul_f32(v0, v6); vf32 v14 = mul_f32(v4, v1);
                vf32 v15 = mul_f32(v5, v0); vf32 v16 = add_f32(v14, v15); vf32 v17 = sub_f32(v16, v2);
                vf32 v18 = mul_f32(v7, v17); vf32 v19 = add_f32(v2, v18); vf32 v20 = mul_f32(v9, v19);
                vf32 v21 = mul_f32(v12, v16); vf32 v22 = add_f32(v20, v21); vf32 v23 = mul_f32(v16, v16);
                vf32 v24 = sub_f32(v23, v3); vf32 v25 = mul_f32(v8, v24); vf32 v26 = add_f32(v3, v25);
                vf32 v27 = sqrt_f32(v26); vf32 v28 = mul_f32(v27, v10); vf32 v29 = add_f32(v28, v11);
                vf32 v30 = div_f32(v22, v29); vf32 v31 = sub_f32(v13, v30); WRITE(0, v31); WRITE(1, v19);
                WRITE(2, v26);)
}

static void loop_251(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(13, vf32 v0 = READ(3); vf32 v1 = READ(4); vf32 v2 = READ(5); vf32 v3 = READ(6);
                vf32 v4 = READ(7); vf32 v5 = READ(8); vf32 v6 = READ(9); vf32 v7 = READ(10);
                vf32 v8 = READ(11); vf32 v9 = READ(12); vf32 v10 = mul_f32(v4, v1);
                vf32 v11 = mul_f32(v5, v0); vf32 v12 = add_f32(v10, v11); vf32 v13 = sub_f32(v12, v2);
                vf32 v14 = mul_f32(v6, v13); vf32 v15 = add_f32(v2, v14); vf32 v16 = mul_f32(v8, v15);
                vf32 v17 = mul_f32(v7, v3); vf32 v18 = abs_f32(v12); vf32 v19 = add_f32(v18, v9);
                vf32 v20 = maximum_f32(v17, v19); vf32 v21 = div_f32(v16, v20); vf32 v22 = sub_f32(v0, v21);
                WRITE(0, v22); WRITE(1, v15); WRITE(2, v20);)
}

static void loop_252(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(11, vf32 v0 = READ(2); vf32 v1 = READ(3); vf32 v2 = READ(4); vf32 v3 = READ(5);
                vf32 v4 = READ(6); vf32 v5 = READ(7); vf32 v6 = READ(8); vf32 v7 = READ(9);
                vf32 v8 = READ(10); vf32 v9 = mul_f32(v3, v1); vf32 v10 = mul_f32(v4, v0);
                vf32 v11 = add_f32(v9, v10); vf32 v12 = mul_f32(v5, v11); vf32 v13 = mul_f32(v6, v2);
                vf32 v14 = mul_f32(v7, v11); vf32 v15 = mul_f32(v14, v11); vf32 v16 = add_f32(v13, v15);
                vf32 v17 = sqrt_f32(v16); vf32 v18 = add_f32(v17, v8); vf32 v19 = div_f32(v12, v18);
                vf32 v20 = sub_f32(v0, v19); WRITE(0, v20); WRITE(1, v16);)
}

static void loop_253(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(17, vf32 v0 = READ(4); vf32 v1 = READ(5); vf32 v2 = READ(6); vf32 v3 = READ(7);
                vf32 v4 = READ(8); vf32 v5 = READ(9); vf32 v6 = READ(10); vf32 v7 = READ(11);
                vf32 v8 = READ(12); vf32 v9 = READ(13); vf32 v10 = READ(14); vf32 v11 = READ(15);
                vf32 v12 = READ(16); vf32 v13 = mul_f32(v11, v3); vf32 v14 = mul_f32(v5, v1);
                vf32 v15 = mul_f32(v6, v0); vf32 v16 = add_f32(v14, v15); vf32 v17 = mul_f32(v8, v2);
                vf32 v18 = mul_f32(v9, v16); vf32 v19 = mul_f32(v18, v16); vf32 v20 = add_f32(v17, v19);
                vf32 v21 = sub_f32(v16, v4); vf32 v22 = mul_f32(v12, v21); vf32 v23 = add_f32(v4, v22);
                vf32 v24 = mul_f32(v23, v23); vf32 v25 = sub_f32(v20, v24); vf32 v26 = sqrt_f32(v25);
                vf32 v27 = add_f32(v26, v10); vf32 v28 = div_f32(v16, v27); vf32 v29 = add_f32(v13, v28);
                vf32 v30 = mul_f32(v7, v29); vf32 v31 = sub_f32(v0, v30); WRITE(0, v31); WRITE(1, v20);
                WRITE(2, v29); WRITE(3, v23);)
}

static void loop_254(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(12, vf32 v0 = READ(3); vf32 v1 = READ(4); vf32 v2 = READ(5); vf32 v3 = READ(6);
                vf32 v4 = READ(7); vf32 v5 = READ(8); vf32 v6 = READ(9); vf32 v7 = READ(10);
                vf32 v8 = READ(11); vf32 v9 = add_f32(v3, v8); vf32 v10 = sqrt_f32(v9);
                vf32 v11 = mul_f32(v4, v1); vf32 v12 = mul_f32(v5, v0); vf32 v13 = add_f32(v11, v12);
                vf32 v14 = mul_f32(v13, v13); vf32 v15 = sub_f32(v14, v2); vf32 v16 = mul_f32(v7, v15);
                vf32 v17 = add_f32(v2, v16); vf32 v18 = add_f32(v17, v8); vf32 v19 = sqrt_f32(v18);
                vf32 v20 = div_f32(v10, v19); vf32 v21 = mul_f32(v20, v13); vf32 v22 = mul_f32(v6, v21);
                vf32 v23 = sub_f32(v0, v22); vf32 v24 = mul_f32(v21, v21); vf32 v25 = sub_f32(v24, v3);
                vf32 v26 = mul_f32(v7, v25); vf32 v27 = add_f32(v3, v26); WRITE(0, v23); WRITE(1, v17);
                WRITE(2, v27);)
}

static void loop_255(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(12, vf32 v0 = READ(3); vf32 v1 = READ(4); vf32 v2 = READ(5); vf32 v3 = READ(6);
                vf32 v4 = READ(7); vf32 v5 = READ(8); vf32 v6 = READ(9); vf32 v7 = READ(10);
                vf32 v8 = READ(11); vf32 v9 = splat_f32((float)0.0); vf32 v10 = splat_f32((float)1.0);
                vf32 v11 = mul_f32(v4, v1); vf32 v12 = mul_f32(v11, v2); vf32 v13 = lt_f32(v9, v12);
                vf32 v14 = lt_f32(v12, v9); vf32 v15 = where_f32(v14, v5, v10);
                vf32 v16 = where_f32(v13, v6, v15); vf32 v17 = mul_f32(v3, v16);
                vf32 v18 = maximum_f32(v17, v7); vf32 v19 = minimum_f32(v18, v8);
                vf32 v20 = where_f32(v14, v9, v11); vf32 v21 = lt_f32(v9, v20); vf32 v22 = lt_f32(v20, v9);
                vf32 v23 = sub_f32(v21, v22); vf32 v24 = mul_f32(v19, v23); vf32 v25 = sub_f32(v0, v24);
                WRITE(0, v25); WRITE(1, v20); WRITE(2, v19);)
}

static void loop_256(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(10, vf32 v0 = READ(2); vf32 v1 = READ(3); vf32 v2 = READ(4); vf32 v3 = READ(5);
                vf32 v4 = READ(6); vf32 v5 = READ(7); vf32 v6 = READ(8); vf32 v7 = READ(9);
                vf32 v8 = splat_f32((float)1.0); vf32 v9 = mul_f32(v0, v5); vf32 v10 = mul_f32(v3, v1);
                vf32 v11 = mul_f32(v4, v0); vf32 v12 = add_f32(v10, v11); vf32 v13 = mul_f32(v6, v12);
                vf32 v14 = sub_f32(v9, v13); vf32 v15 = eq_f32(v7, v8); vf32 v16 = sub_f32(v14, v2);
                vf32 v17 = mul_f32(v7, v16); vf32 v18 = add_f32(v2, v17); vf32 v19 = where_f32(v15, v14, v18);
                WRITE(0, v14); WRITE(1, v19);)
}

static void loop_257(int64_t n, float *const *operands, uint64_t fixed) {
    EACH_VECTOR(4, vf32 v0 = READ(1); vf32 v1 = READ(2); vf32 v2 = READ(3); vf32 v3 = eq_f32(v1, v2);
                vf32 v4 = where_f32(v3, v0, v2); WRITE(0, v4);)
}

const compiled_loop PER_ISA(compiled)[] = {
    NULL,     loop_1,   loop_2,   loop_3,   loop_4,   loop_5,   loop_6,   loop_7,   loop_8,   loop_9,
    loop_10,  loop_11,  loop_12,  loop_13,  loop_14,  loop_15,  loop_16,  loop_17,  loop_18,  loop_19,
    loop_20,  loop_21,  loop_22,  loop_23,  loop_24,  loop_25,  loop_26,  loop_27,  loop_28,  loop_29,
    loop_30,  loop_31,  loop_32,  loop_33,  loop_34,  loop_35,  loop_36,  loop_37,  loop_38,  loop_39,
    loop_40,  loop_41,  loop_42,  loop_43,  loop_44,  loop_45,  loop_46,  loop_47,  loop_48,  loop_49,
    loop_50,  loop_51,  loop_52,  loop_53,  loop_54,  loop_55,  loop_56,  loop_57,  loop_58,  loop_59,
    loop_60,  loop_61,  loop_62,  loop_63,  loop_64,  loop_65,  loop_66,  loop_67,  loop_68,  loop_69,
    loop_70,  loop_71,  loop_72,  loop_73,  loop_74,  loop_75,  loop_76,  loop_77,  loop_78,  loop_79,
    loop_80,  loop_81,  loop_82,  loop_83,  loop_84,  loop_85,  loop_86,  loop_87,  loop_88,  loop_89,
    loop_90,  loop_91,  loop_92,  loop_93,  loop_94,  loop_95,  loop_96,  loop_97,  loop_98,  loop_99,
    loop_100, loop_101, loop_102, loop_103, loop_104, loop_105, loop_106, loop_107, loop_108, loop_109,
    loop_110, loop_111, loop_112, loop_113, loop_114, loop_115, loop_116, loop_117, loop_118, loop_119,
    loop_120, loop_121, loop_122, loop_123, loop_124, loop_125, loop_126, loop_127, loop_128, loop_129,
    loop_130, loop_131, loop_132, loop_133, loop_134, loop_135, loop_136, loop_137, loop_138, loop_139,
    loop_140, loop_141, loop_142, loop_143, loop_144, loop_145, loop_146, loop_147, loop_148, loop_149,
    loop_150, loop_151, loop_152, loop_153, loop_154, loop_155, loop_156, loop_157, loop_158, loop_159,
    loop_160, loop_161, loop_162, loop_163, loop_164, loop_165, loop_166, loop_167, loop_168, loop_169,
    loop_170, loop_171, loop_172, loop_173, loop_174, loop_175, loop_176, loop_177, loop_178, loop_179,
    loop_180, loop_181, loop_182, loop_183, loop_184, loop_185, loop_186, loop_187, loop_188, loop_189,
    loop_190, loop_191, loop_192, loop_193, loop_194, loop_195, loop_196, loop_197, loop_198, loop_199,
    loop_200, loop_201, loop_202, loop_203, loop_204, loop_205, loop_206, loop_207, loop_208, loop_209,
    loop_210, loop_211, loop_212, loop_213, loop_214, loop_215, loop_216, loop_217, loop_218, loop_219,
    loop_220, loop_221, loop_222, loop_223, loop_224, loop_225, loop_226, loop_227, loop_228, loop_229,
    loop_230, loop_231, loop_232, loop_233, loop_234, loop_235, loop_236, loop_237, loop_238, loop_239,
    loop_240, loop_241, loop_242, loop_243, loop_244, loop_245, loop_246, loop_247, loop_248, loop_249,
    loop_250, loop_251, loop_252, loop_253, loop_254, loop_255, loop_256, loop_257};
