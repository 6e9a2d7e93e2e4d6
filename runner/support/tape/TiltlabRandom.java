
/**
 * Stands in for Random and its kin in a generator, to whose source this file is appended. It
 * records its choices or replays them; format.h describes the side file. While recording it draws
 * just as the library would, so a case is the same without tiltlab.
 *
 * <p>It compiles as Java 8, so the methods that came later have no Override.
 */
@SuppressWarnings("serial")
class TiltlabRandom extends java.util.Random {
    private static final long WHOLE = 1L << 53;

    private final java.util.Random plain;
    private final java.util.SplittableRandom splittable;
    private final long stream;
    private boolean hasDrawn;

    TiltlabRandom() {
        this(TiltlabTape.freshSeed());
    }

    TiltlabRandom(long seed) {
        this(seed, null);
    }

    TiltlabRandom(long seed, java.util.SplittableRandom splittable) {
        this.plain = new java.util.Random(seed);
        this.splittable = splittable;
        this.stream = seed;
    }

    /** Random's constructor calls it too, before there are any fields. */
    @Override
    public synchronized void setSeed(long seed) {
        if (plain != null) {
            plain.setSeed(seed);
            TiltlabTape.startStream(seed);
            hasDrawn = true;
        }
    }

    private long choose(long fresh, long bound) {
        if (!hasDrawn) {
            TiltlabTape.startStream(stream);
        }
        hasDrawn = true;
        return TiltlabTape.choose(fresh, bound);
    }

    private static void require(boolean isRange) {
        if (!isRange) {
            throw new IllegalArgumentException("bound must be greater than origin");
        }
    }

    /** A number of 32 or 64 bits, as the library makes one in a range of them. */
    private long between(long origin, long bound, int width) {
        require(origin < bound);
        long count = bound - origin, greatest = -1L >>> (65 - width), value;
        boolean isPowerOfTwo = (count & (count - 1)) == 0;
        while (true) {
            value = width == 64 ? freshLong() : freshInt();
            if (isPowerOfTwo) {
                value &= count - 1;
                break;
            }
            if (count < 0 || count > greatest) {
                if (origin <= value && value < bound) {
                    value -= origin;
                    break;
                }
                continue;
            }
            long bits = value >>> 1 & greatest;
            value = bits % count;
            if (bits - value <= greatest - (count - 1)) {
                break;
            }
        }
        return origin + choose(value, count);
    }

    private int freshInt() {
        return splittable != null ? splittable.nextInt() : plain.nextInt();
    }

    long freshLong() {
        return splittable != null ? splittable.nextLong() : plain.nextLong();
    }

    @Override
    protected int next(int bits) {
        return (int) choose(Integer.toUnsignedLong(freshInt() >>> (32 - bits)), 1L << bits);
    }

    @Override
    public int nextInt(int bound) {
        return splittable != null ? nextInt(0, bound) : (int) choose(plain.nextInt(bound), bound);
    }

    public int nextInt(int origin, int bound) {
        return (int) between(origin, bound, 32);
    }

    @Override
    public long nextLong() {
        long fresh = freshLong();
        return choose(fresh == -1 ? -2 : fresh, -1);
    }

    public long nextLong(long bound) {
        return between(0, bound, 64);
    }

    public long nextLong(long origin, long bound) {
        return between(origin, bound, 64);
    }

    @Override
    public double nextDouble() {
        double fresh = splittable != null ? splittable.nextDouble() : plain.nextDouble();
        return (double) choose((long) (fresh * WHOLE), WHOLE) / WHOLE;
    }

    public double nextDouble(double bound) {
        return nextDouble(0, bound);
    }

    public double nextDouble(double origin, double bound) {
        require(origin < bound);
        return Math.min(nextDouble() * (bound - origin) + origin, Math.nextDown(bound));
    }

    @Override
    public java.util.stream.IntStream ints(int origin, int bound) {
        return java.util.stream.IntStream.generate(() -> nextInt(origin, bound));
    }

    @Override
    public java.util.stream.IntStream ints(long size, int origin, int bound) {
        return ints(origin, bound).limit(size);
    }

    /** In place of ThreadLocalRandom's. */
    static TiltlabRandom current() {
        return TiltlabTape.SHARED;
    }

    static void shuffle(java.util.List<?> list) {
        shuffle(list, current());
    }

    static void shuffle(java.util.List<?> list, java.util.Random random) {
        java.util.Collections.shuffle(list, random);
    }

    /** In place of SplittableRandom. */
    static final class Splittable extends TiltlabRandom {
        Splittable() {
            this(TiltlabTape.freshSeed());
        }

        Splittable(long seed) {
            super(seed, new java.util.SplittableRandom(seed));
        }

        Splittable split() {
            return new Splittable();
        }
    }
}

/** The side file. Each choice is written at once, since a resident JVM has no moment of exit. */
final class TiltlabTape {
    private static final int REPLAY = 2, USED = 3;
    private static final int MOST_CHOICES = 1 << 15, SPARE_ZEROS = 16;
    private static final int HEADER_BYTES = 8, CHOICE_BYTES = 16;

    private static final java.util.Set<Long> STREAMS = new java.util.HashSet<>();
    private static java.io.RandomAccessFile side; // Null once there is no tape.
    private static java.nio.ByteBuffer order = bytes(HEADER_BYTES);
    private static int used;

    static {
        try {
            side = new java.io.RandomAccessFile("/proc/self/fd/7", "rw");
            order = bytes(Math.max((int) side.length(), HEADER_BYTES));
            side.readFully(order.array());
            side.setLength(0);
            side.write(bytes(HEADER_BYTES).putInt(USED).putInt(order.getInt(4)).array());
        } catch (java.io.IOException error) {
            side = null;
        }
    }

    static final TiltlabRandom SHARED = new TiltlabRandom(seedOfRun());
    private static long now = freshSeed() >>> 23;

    private TiltlabTape() {}

    private static java.nio.ByteBuffer bytes(int count) {
        return java.nio.ByteBuffer.allocate(count).order(java.nio.ByteOrder.nativeOrder());
    }

    private static long seedOfRun() {
        String command = System.getProperty("sun.java.command");
        if (side != null) {
            command = command.split(" ")[0] + " " + Integer.toUnsignedString(order.getInt(4));
        }
        return new java.util.SplittableRandom(command.hashCode()).nextLong();
    }

    /** It is no choice, since all that follows from it is. */
    static long freshSeed() {
        return SHARED.freshLong();
    }

    /** In place of a seed that stands in the source. Equal ones stay equal. */
    static long vary(long constant) {
        return seedOfRun() + 2 * constant + 1;
    }

    /** Each reading moves the clock on, so that a loop that waits for it ends. */
    static long millis() {
        return ++now;
    }

    static long nanos() {
        return ++now * 1000003;
    }

    /** A generator that repeats a stream counts on equal draws, which no edited tape keeps. */
    static synchronized void startStream(long seed) {
        if (!STREAMS.add(seed)) {
            giveUp();
        }
    }

    private static void giveUp() {
        if (order.getInt(0) == REPLAY) {
            System.exit(1);
        }
        try (java.io.RandomAccessFile file = side) {
            side = null;
            if (file != null) {
                file.setLength(0);
            }
        } catch (java.io.IOException error) {
            throw new java.io.UncheckedIOException(error);
        }
    }

    /** The numbers have no sign. */
    static synchronized long choose(long fresh, long bound) {
        if (used == MOST_CHOICES) {
            giveUp();
        }
        if (side == null) {
            return fresh;
        }
        long value = fresh;
        int given = (order.capacity() - HEADER_BYTES) / CHOICE_BYTES;
        if (order.getInt(0) == REPLAY && used < given + SPARE_ZEROS) {
            value = used < given ? order.getLong(HEADER_BYTES + used * CHOICE_BYTES) : 0;
            value = Long.compareUnsigned(value, bound) < 0 ? value : bound - 1;
        }
        used++;
        try {
            side.write(bytes(CHOICE_BYTES).putLong(value).putLong(bound).array());
        } catch (java.io.IOException error) {
            giveUp();
        }
        return value;
    }
}
