package io.github.snakeengine.core.internal;

import java.security.DigestException;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;

/** The JDK's SHA-256, without its checked exceptions. */
final class JdkSha256 implements Sha256 {
    private final MessageDigest digest;

    JdkSha256() {
        try {
            digest = MessageDigest.getInstance("SHA-256");
        } catch (NoSuchAlgorithmException e) {
            throw new AssertionError("every Java platform has SHA-256", e);
        }
    }

    @Override
    public void update(byte[] bytes, int offset, int length) {
        digest.update(bytes, offset, length);
    }

    @Override
    public void finish(byte[] hash) {
        try {
            digest.digest(hash, 0, BYTES);
        } catch (DigestException e) {
            throw new AssertionError("a hash has " + BYTES + " bytes", e);
        }
    }
}
