/*
 * A plugin for qemu that prints how many instructions a program has run, without its workers.
 * Emulated times mean nothing, so compare back ends by this:
 *
 *     cc -std=c2x -O2 -shared -fPIC packaging/emulators/qemu-count.c -o count.so
 *     qemu-aarch64 -L /usr/aarch64-linux-gnu -plugin ./count.so tumi think FILE --ai beam,simd=neon
 */
#include <stdint.h>
#include <stdio.h>

/* Debian has no header for qemu's plugins. */
typedef uint64_t Plugin;
typedef struct Block Block;
size_t qemu_plugin_tb_n_insns(const Block *);
void qemu_plugin_register_vcpu_tb_trans_cb(Plugin, void (*)(Plugin, Block *));
void qemu_plugin_register_vcpu_tb_exec_cb(Block *, void (*)(unsigned, void *), int flags, void *);
void qemu_plugin_register_atexit_cb(Plugin, void (*)(Plugin, void *), void *);

/* That of qemu 7.2. */
int qemu_plugin_version = 1;

static _Atomic uintptr_t total;

static void count(unsigned, void *size) { total += (uintptr_t)size; }

static void watch(Plugin, Block *block) {
    qemu_plugin_register_vcpu_tb_exec_cb(block, count, 0, (void *)qemu_plugin_tb_n_insns(block));
}

static void report(Plugin, void *) { fprintf(stderr, "%zu instructions\n", (size_t)total); }

int qemu_plugin_install(Plugin plugin, const void *, int, char **) {
    qemu_plugin_register_vcpu_tb_trans_cb(plugin, watch);
    qemu_plugin_register_atexit_cb(plugin, report, NULL);
    return 0;
}
