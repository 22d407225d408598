package io.github.snakeengine.core.internal;

import java.util.Arrays;

/** SHA-256 (FIPS 180-4) in plain Java. Unlike the JDK's, its intermediate state can be copied without allocating. */
public final class PortableSha256 implements Sha256 {
    private static final int BLOCK_BYTES = 64;

    /** The fractional parts of the square roots of the first 8 primes. */
    private static final int[] START = {
        0x6A09E667, 0xBB67AE85, 0x3C6EF372, 0xA54FF53A, 0x510E527F, 0x9B05688C, 0x1F83D9AB, 0x5BE0CD19
    };

    /** The fractional parts of the cube roots of the first 64 primes. */
    private static final int[] ROUND_CONSTANTS = {
        0x428A2F98, 0x71374491, 0xB5C0FBCF, 0xE9B5DBA5, 0x3956C25B, 0x59F111F1, 0x923F82A4, 0xAB1C5ED5,
        0xD807AA98, 0x12835B01, 0x243185BE, 0x550C7DC3, 0x72BE5D74, 0x80DEB1FE, 0x9BDC06A7, 0xC19BF174,
        0xE49B69C1, 0xEFBE4786, 0x0FC19DC6, 0x240CA1CC, 0x2DE92C6F, 0x4A7484AA, 0x5CB0A9DC, 0x76F988DA,
        0x983E5152, 0xA831C66D, 0xB00327C8, 0xBF597FC7, 0xC6E00BF3, 0xD5A79147, 0x06CA6351, 0x14292967,
        0x27B70A85, 0x2E1B2138, 0x4D2C6DFC, 0x53380D13, 0x650A7354, 0x766A0ABB, 0x81C2C92E, 0x92722C85,
        0xA2BFE8A1, 0xA81A664B, 0xC24B8B70, 0xC76C51A3, 0xD192E819, 0xD6990624, 0xF40E3585, 0x106AA070,
        0x19A4C116, 0x1E376C08, 0x2748774C, 0x34B0BCB5, 0x391C0CB3, 0x4ED8AA4A, 0x5B9CCA4F, 0x682E6FF3,
        0x748F82EE, 0x78A5636F, 0x84C87814, 0x8CC70208, 0x90BEFFFA, 0xA4506CEB, 0xBEF9A3F7, 0xC67178F2
    };

    private final int[] state = START.clone();

    /** The message schedule. Input bytes are shifted into the first 16 words; the rest is scratch space. */
    private final int[] words = new int[ROUND_CONSTANTS.length];

    private int bytesInBlock;
    private long blocks;

    /** Copies another instance's intermediate state, to continue its message. */
    public void copyFrom(PortableSha256 other) {
        System.arraycopy(other.state, 0, state, 0, state.length);
        System.arraycopy(other.words, 0, words, 0, BLOCK_BYTES / Integer.BYTES);
        bytesInBlock = other.bytesInBlock;
        blocks = other.blocks;
    }

    @Override
    public void update(byte[] bytes, int offset, int length) {
        for (int i = 0; i < length; i++) {
            append(bytes[offset + i]);
        }
    }

    @Override
    public void finish(byte[] hash) {
        long bits = (blocks * BLOCK_BYTES + bytesInBlock) * Byte.SIZE;
        append(0x80);
        while (bytesInBlock % Integer.BYTES != 0 || bytesInBlock > BLOCK_BYTES - Long.BYTES) {
            append(0);
        }
        Arrays.fill(words, bytesInBlock / Integer.BYTES, 14, 0);
        words[14] = (int) (bits >>> Integer.SIZE);
        words[15] = (int) bits;
        compress();
        int[] start = START;
        for (int i = 0; i < state.length; i++) {
            int word = state[i];
            hash[4 * i] = (byte) (word >>> 24);
            hash[4 * i + 1] = (byte) (word >>> 16);
            hash[4 * i + 2] = (byte) (word >>> 8);
            hash[4 * i + 3] = (byte) word;
            state[i] = start[i];
        }
        blocks = 0;
    }

    private void append(int unit) {
        int word = bytesInBlock >> 2;
        words[word] = (words[word] << Byte.SIZE) | (unit & 0xFF);
        if (++bytesInBlock == BLOCK_BYTES) {
            compress();
        }
    }

    private void compress() {
        int[] schedule = words;
        int[] constants = ROUND_CONSTANTS;
        int a = state[0];
        int b = state[1];
        int c = state[2];
        int d = state[3];
        int e = state[4];
        int f = state[5];
        int g = state[6];
        int h = state[7];
        for (int t = 0; t < schedule.length; t++) {
            // In the same loop, the schedule is computed while a round waits for the one before.
            if (t >= 16) {
                int early = schedule[t - 15];
                int late = schedule[t - 2];
                schedule[t] = schedule[t - 16]
                        + (rotateRight(early, 7) ^ rotateRight(early, 18) ^ (early >>> 3))
                        + schedule[t - 7]
                        + (rotateRight(late, 17) ^ rotateRight(late, 19) ^ (late >>> 10));
            }
            int choice = g ^ (e & (f ^ g));
            int majority = (a & (b ^ c)) ^ (b & c);
            int mixedA = rotateRight(a, 2) ^ rotateRight(a, 13) ^ rotateRight(a, 22);
            int mixedE = rotateRight(e, 6) ^ rotateRight(e, 11) ^ rotateRight(e, 25);
            int carried = h + constants[t] + schedule[t] + choice + mixedE;
            h = g;
            g = f;
            f = e;
            e = d + carried;
            d = c;
            c = b;
            b = a;
            a = carried + mixedA + majority;
        }
        state[0] += a;
        state[1] += b;
        state[2] += c;
        state[3] += d;
        state[4] += e;
        state[5] += f;
        state[6] += g;
        state[7] += h;
        bytesInBlock = 0;
        blocks++;
    }

    /** In TeaVM, each call of {@link Integer#rotateRight} checks that its class is initialized. */
    private int rotateRight(int bits, int distance) {
        return bits >>> distance | bits << (Integer.SIZE - distance);
    }
}
