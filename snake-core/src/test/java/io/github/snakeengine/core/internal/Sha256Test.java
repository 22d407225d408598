package io.github.snakeengine.core.internal;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class Sha256Test {
    private final Random random = new Random(1);
    private final byte[] hash = new byte[Sha256.BYTES];

    @Test
    void bothAgreeWithTheJdkAtEveryLengthHoweverTheMessageIsCut() throws NoSuchAlgorithmException {
        for (Sha256 reused : List.of(new PortableSha256(), new JdkSha256())) {
            for (int length = 0; length < 300; length++) {
                byte[] message = randomBytes(length);
                int cut = random.nextInt(length + 1);
                reused.update(message, 0, cut);
                reused.update(message, cut, length - cut);
                reused.finish(hash);
                assertArrayEquals(expected(message), hash);
            }
        }
    }

    @Test
    void aCopyGoesOnFromThePrefixAndLeavesItAlone() throws NoSuchAlgorithmException {
        PortableSha256 prefix = new PortableSha256();
        PortableSha256 copy = new PortableSha256();
        byte[] message = randomBytes(200);
        for (int taken = 0; taken < message.length; taken++) {
            copy.copyFrom(prefix);
            copy.update(message, taken, message.length - taken);
            copy.finish(hash);
            assertArrayEquals(expected(message), hash);
            prefix.update(message, taken, 1);
        }
    }

    @Test
    void partsAreHashedAsOneMessage() throws NoSuchAlgorithmException {
        byte[] message = randomBytes(100);
        assertArrayEquals(
                expected(message), Sha256.of(Arrays.copyOf(message, 30), Arrays.copyOfRange(message, 30, 100)));
    }

    private byte[] randomBytes(int length) {
        byte[] bytes = new byte[length];
        random.nextBytes(bytes);
        return bytes;
    }

    private static byte[] expected(byte[] message) throws NoSuchAlgorithmException {
        return MessageDigest.getInstance("SHA-256").digest(message);
    }
}
