import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.concurrent.locks.LockSupport;

/** The buffered stream of records to unchoose, on standard output. */
final class Channel {
    private final Writer out =
        new OutputStreamWriter(new FileOutputStream(FileDescriptor.out), StandardCharsets.UTF_8);
    private boolean closed;

    /** Whether the program is blocked on its input. */
    volatile boolean waiting;

    /** Repeats a task on a thread that does not keep the recorder alive. */
    static void every(int milliseconds, Runnable task) {
        Thread thread = new Thread(() -> {
            while (true) {
                LockSupport.parkNanos(milliseconds * 1_000_000L);
                task.run();
            }
        });
        thread.setDaemon(true);
        thread.start();
    }

    /** Keeps writing while the program is silent, as only a write shows that unchoose is gone. */
    void startHeartbeat() {
        every(200, () -> write(waiting ? "[\"wait\"]" : "", true));
    }

    void header(Object header) {
        write(Json.write(header), true);
    }

    void send(Object... record) {
        write(Json.write(Arrays.asList(record)), false);
    }

    synchronized void sendLast(Object... record) {
        write(Json.write(Arrays.asList(record)), true);
        closed = true;
    }

    private synchronized void write(String line, boolean flush) {
        if (closed) return;
        try {
            out.write(line);
            out.write('\n');
            if (flush) out.flush();
        } catch (IOException readerGone) {
            System.exit(1); // The recorder's shutdown hook takes the program with it.
        }
    }
}
