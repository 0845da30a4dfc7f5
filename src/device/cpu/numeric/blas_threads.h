/* OpenBLAS hands even small problems to threads of its own. That is slow for one caller, and up to a hundred
 * times slower for several, who queue for them. So a batch of small matrices keeps it to its callers'
 * threads. */
#ifndef DEVICE_CPU_NUMERIC_BLAS_THREADS_H
#define DEVICE_CPU_NUMERIC_BLAS_THREADS_H

/* Gives the count to restore. It gives 0, and changes nothing, if LAPACK is not OpenBLAS or if another thread
 * has suspended them. */
int suspend_blas_threads(void);
void restore_blas_threads(int count);

#endif
