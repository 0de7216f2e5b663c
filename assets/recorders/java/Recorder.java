import com.sun.jdi.Bootstrap;
import com.sun.jdi.VirtualMachine;
import com.sun.jdi.connect.Connector;
import com.sun.jdi.connect.ListeningConnector;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.JavacTask;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;

/**
 * Compiles a single-file program, runs it under the debugger, and writes what it does.
 *
 * <p>Usage: {@code Recorder EMPTY_FOLDER FUNCTION_OR_EMPTY_STRING FILE ARGS...}
 */
public final class Recorder {
    private Recorder() {}

    public static void main(String[] args) throws Exception {
        Runtime.getRuntime().addShutdownHook(new Thread(
            () -> ProcessHandle.current().descendants().forEach(ProcessHandle::destroyForcibly)));
        Channel channel = new Channel();
        Outline outline = compile(Path.of(args[2]), args[0], args[1], channel);
        if (outline == null) return;
        channel.header(outline.header);
        if (outline.mainClass == null || outline.functions.stream().noneMatch(f -> f.recorded)) {
            channel.sendLast("end");
            return;
        }
        channel.startHeartbeat();
        run(outline, args[0], List.of(args).subList(3, args.length), channel);
    }

    /** Gives null, having reported the first error, if the program does not compile. */
    private static Outline compile(Path file, String classes, String function, Channel channel)
            throws Exception {
        String source = new String(Files.readAllBytes(file), StandardCharsets.UTF_8)
            .replaceFirst("^\uFEFF", "").replaceAll("\r\n?", "\n");
        JavaFileObject input = new SimpleJavaFileObject(file.toUri(), JavaFileObject.Kind.SOURCE) {
            @Override public CharSequence getCharContent(boolean ignoreErrors) {
                return source;
            }

            /** A public class need not be named after its file. */
            @Override public boolean isNameCompatible(String name, Kind kind) {
                return !name.endsWith("-info");
            }
        };
        DiagnosticCollector<JavaFileObject> problems = new DiagnosticCollector<>();
        List<String> options = List.of("-g", "-proc:none", "-d", classes, "-cp", classes);
        JavacTask task = (JavacTask) ToolProvider.getSystemJavaCompiler()
            .getTask(Writer.nullWriter(), null, problems, options, null, List.of(input));
        CompilationUnitTree unit = task.parse().iterator().next();
        if (reportError(problems, channel)) return null;
        task.analyze();
        if (reportError(problems, channel)) return null;
        // Generating code rewrites the tree, so it is outlined first.
        Outline outline = new Outline(task, unit, file.getFileName().toString(), source, function);
        task.generate();
        return reportError(problems, channel) ? null : outline;
    }

    private static boolean reportError(DiagnosticCollector<?> problems, Channel channel) {
        for (Diagnostic<?> problem : problems.getDiagnostics()) {
            if (problem.getKind() != Diagnostic.Kind.ERROR) continue;
            String message = problem.getMessage(Locale.ROOT).replaceAll("\\s*\n\\s*", "; ");
            channel.sendLast(
                "invalid", Math.max(1, problem.getLineNumber()), message.replaceAll(" +", " "));
            return true;
        }
        return false;
    }

    /** The debugger's own launcher would take the program's input, so the program calls us. */
    private static void run(Outline outline, String classes, List<String> args, Channel channel)
            throws Exception {
        ListeningConnector listener = Bootstrap.virtualMachineManager().listeningConnectors()
            .stream().filter(c -> c.name().equals("com.sun.jdi.SocketListen")).findAny().get();
        Map<String, Connector.Argument> settings = listener.defaultArguments();
        settings.get("localAddress").setValue("127.0.0.1");
        settings.get("port").setValue("0");
        settings.get("timeout").setValue("20000");
        String port = listener.startListening(settings).replaceAll(".*:", "");
        List<String> command = new ArrayList<>(List.of(
            Path.of(System.getProperty("java.home"), "bin", "java").toString(),
            "-agentlib:jdwp=transport=dt_socket,suspend=y,address=127.0.0.1:" + port,
            "-XX:TieredStopAtLevel=1", "-Dfile.encoding=UTF-8", "-Dstdout.encoding=UTF-8",
            "-cp", classes, outline.mainClass));
        command.addAll(args);
        Process program = new ProcessBuilder(command).inheritIO()
            .redirectOutput(ProcessBuilder.Redirect.PIPE).start();
        VirtualMachine machine = listener.accept(settings);
        listener.stopListening(settings);
        new Tracer(machine, program, outline, channel).run();
    }
}
