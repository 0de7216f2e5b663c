import com.sun.jdi.*;
import com.sun.jdi.event.*;
import com.sun.jdi.request.*;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CodingErrorAction;
import java.nio.charset.StandardCharsets;
import java.util.*;

/**
 * Turns the debugger's events into records. Round trips to the program are the whole cost, so it
 * uses breakpoints alone, and one that has nothing to read does not even suspend the program.
 */
final class Tracer {
    private static final int DETAILED_HELPERS = 2_000;

    /** A recorded call that has not ended. Its depth counts the frames up to and with its own. */
    private static final class Call {
        Outline.Function function;
        Heap.Container variables;
        int depth, line, offset = -1;
        /** The loop variables to write even if they have the values of the last turn. */
        Set<String> due = Set.of();
        /** At the head of a counting loop, the value of its variable in the coming turn. */
        long next;
    }

    private final VirtualMachine machine;
    private final EventRequestManager requests;
    private final Process program;
    private final Outline outline;
    private final Channel channel;
    private final Mirrors mirrors;
    private final Heap heap;
    private final Deque<Call> calls = new ArrayDeque<>();
    private final List<EventRequest> quietHelpers = new ArrayList<>();
    private final CharsetDecoder decoder =
        StandardCharsets.UTF_8.newDecoder().onMalformedInput(CodingErrorAction.REPLACE);
    private final ByteBuffer output = ByteBuffer.allocate(1 << 16);

    /** The thread of the recorded calls. While it has any, other threads are passed over. */
    private ThreadReference thread;
    private ThreadReference mainThread;
    private int helpers, idleTicks, idleOutput;
    /** Effects that no line accounts for, such as a class's initializer. */
    private int surprises;
    /** The exception in flight, how it would end the recording, and the depth that it spares. */
    private ObjectReference thrown;
    private String thrownName;
    private Object[] death;
    private int spared = Integer.MAX_VALUE;
    private ThreadReference dying;

    Tracer(VirtualMachine machine, Process program, Outline outline, Channel channel) {
        this.machine = machine;
        this.program = program;
        this.outline = outline;
        this.channel = channel;
        requests = machine.eventRequestManager();
        mirrors = new Mirrors(outline.classes);
        heap = new Heap(channel, mirrors);
    }

    void run() throws Exception {
        for (String name : outline.classes) {
            ClassPrepareRequest request = requests.createClassPrepareRequest();
            request.addClassFilter(name);
            enable(request, true);
        }
        enable(requests.createExceptionRequest(null, true, true), true);
        Channel.every(20, this::tick);
        try {
            while (true) {
                EventSet events = machine.eventQueue().remove();
                for (Event event : events) handle(event);
                events.resume();
            }
        } catch (VMDisconnectedException ended) {
            finish(program.waitFor());
        }
    }

    private synchronized void finish(int status) {
        // An exception that native code catches also looks uncaught, but then main ends well.
        boolean died = dying != null && (status != 0 || !dying.equals(mainThread));
        if (!died) unwind(spared);
        print(available());
        channel.sendLast(died ? death : new Object[] {"end"});
    }

    private static void enable(EventRequest request, boolean suspend) {
        request.disable();
        request.setSuspendPolicy(
            suspend ? EventRequest.SUSPEND_EVENT_THREAD : EventRequest.SUSPEND_NONE);
        request.enable();
    }

    private synchronized void handle(Event event) throws Exception {
        idleTicks = 0;
        channel.waiting = false;
        if (event instanceof BreakpointEvent) arrive((BreakpointEvent) event);
        else if (event instanceof MethodExitEvent) exit((MethodExitEvent) event);
        else if (event instanceof ExceptionEvent) raise((ExceptionEvent) event);
        else if (event instanceof VMStartEvent) mainThread = ((VMStartEvent) event).thread();
        else if (event instanceof ClassPrepareEvent) {
            prepare(((ClassPrepareEvent) event).referenceType());
        }
    }

    private void prepare(ReferenceType type) throws AbsentInformationException {
        heap.addClass(type);
        surprises |= Outline.FIELDS | Outline.SEVERAL;
        for (Method method : type.methods()) {
            if (method.isSynthetic() || method.isAbstract() || method.isNative()) continue;
            int line = method.location().lineNumber();
            for (Outline.Function f : outline.functions) {
                if (!(f.recorded || f.helper) || !f.owner.equals(type.name())
                        || !f.name.equals(method.name()) || line < f.line || line > f.last
                        || f.arity != method.argumentTypeNames().size()) continue;
                for (Stop stop : new Plan(method, f, outline).stops.values()) {
                    EventRequest request =
                        requests.createBreakpointRequest(method.locationOfCodeIndex(stop.offset));
                    request.putProperty(Stop.class, stop);
                    boolean detailed = f.helper && helpers < DETAILED_HELPERS;
                    if (detailed && stop.quiet) quietHelpers.add(request);
                    enable(request, detailed || !stop.quiet);
                }
                break;
            }
        }
    }

    // Calls, lines and returns.

    private void arrive(BreakpointEvent event) throws Exception {
        Stop stop = (Stop) event.request().getProperty(Stop.class);
        boolean suspended = event.request().suspendPolicy() != EventRequest.SUSPEND_NONE;
        boolean entry = stop.offset == 0 && stop.function.recorded;
        if (!event.thread().equals(thread)) {
            if (!entry || !calls.isEmpty()) return;
            thread = event.thread();
        }
        if (suspended && thrown != null) {
            unwind(Math.min(spared, thread.frameCount()));
            thrown = null;
            dying = null;
            surprises = Outline.ANYTHING;
        }
        if (stop.function.helper) {
            if (!calls.isEmpty()) help(stop, suspended);
            return;
        }
        // A loop that opens a method comes back to the method's first instruction.
        boolean begins = entry
            && !(stop.loops && !calls.isEmpty() && calls.peek().depth == thread.frameCount());
        if (begins) begin(stop.function);
        Call call = calls.peek();
        if (call == null || call.function != stop.function) return;
        boolean turns = stop.turns && stop.offset <= call.offset && stop.line == call.line;
        call.offset = stop.offset;
        if (turns) {
            turn(call, suspended);
        } else {
            if (suspended && !begins) catchUp(call, 0);
            if (stop.steps || stop.opens && stop.line != call.line) {
                int head = outline.heads[stop.line];
                if (head != 0 && head != call.line && head != stop.line) line(call, head);
                line(call, stop.line);
            }
        }
        if (stop.returns) leave(stop, null);
    }

    private void begin(Outline.Function function) throws Exception {
        Call caller = calls.peek(), call = new Call();
        call.function = function;
        call.depth = thread.frameCount();
        int line = caller == null ? ownLine(thread.frames(1, call.depth - 1)) : caller.line;
        if (caller == null) print(available());
        else catchUp(caller, call.depth - caller.depth);
        call.variables = heap.variables(locals(0, true));
        if (caller == null) heap.compare(call.variables, Outline.ANYTHING, null);
        calls.push(call);
        channel.send("call", function.index, call.variables.id, line == 0 ? function.line : line);
    }

    private void line(Call call, int line) {
        Outline.Count left = outline.counts.get(call.line), reached = outline.counts.get(line);
        if (left != null && line > call.line && line <= left.last) {
            heap.set(call.variables, left.name, call.next);
        }
        if (reached != null) {
            boolean again = call.line > line && call.line <= reached.last;
            Object from = call.variables.get(again ? reached.name : reached.base);
            call.next = (from == null ? 0 : (Long) from) + (again ? 1 : reached.offset);
        }
        call.line = line;
        call.due = outline.counters.getOrDefault(line, Set.of());
        channel.send("line", line);
    }

    /** A loop on one line has stepped its variable by now, but that belongs to the next turn. */
    private void turn(Call call, boolean suspended) throws Exception {
        if (!suspended) {
            line(call, call.line);
            return;
        }
        Map<String, Value> all = locals(0, false), body = new LinkedHashMap<>(all);
        body.keySet().removeAll(outline.counters.getOrDefault(call.line, Set.of()));
        print(available());
        heap.assign(call.variables, body, Set.of());
        heap.compare(call.variables, outline.effects[call.line], call.line);
        line(call, call.line);
        assign(call, all);
    }

    private void help(Stop stop, boolean suspended) throws Exception {
        Collection<?> variables = null;
        if (suspended) {
            if (!stop.function.quiet && thread.frameCount() != calls.peek().depth + 1) return;
            catchUp(calls.peek(), 1);
            if (helpers < DETAILED_HELPERS) variables = heap.familiar(locals(0, true));
            if (++helpers == DETAILED_HELPERS) quietHelpers.forEach(r -> enable(r, false));
        }
        leave(stop, variables);
    }

    /** Only an exit event tells a computed value, and it slows every method while it is on. */
    private void leave(Stop stop, Collection<?> variables) {
        if (!stop.computes) {
            returned(stop, stop.constant, variables);
            return;
        }
        MethodExitRequest request = requests.createMethodExitRequest();
        request.addThreadFilter(thread);
        request.putProperty(Stop.class, stop);
        request.putProperty(Collection.class, variables);
        enable(request, true);
    }

    private void exit(MethodExitEvent event) {
        EventRequest request = event.request();
        requests.deleteEventRequest(request);
        returned((Stop) request.getProperty(Stop.class), heap.value(event.returnValue()),
            (Collection<?>) request.getProperty(Collection.class));
    }

    private void returned(Stop stop, Object value, Collection<?> variables) {
        if (stop.function.recorded) {
            calls.pop();
            if (value == null && !stop.computes) channel.send("return");
            else channel.send("return", value);
        } else if (variables == null) {
            channel.send("helper", stop.line, value);
        } else {
            channel.send("helper", stop.line, value, variables);
        }
    }

    // State.

    /** Writes what the call's line has done so far. The call is {@code frame} frames down. */
    private void catchUp(Call call, int frame) throws Exception {
        int effects = outline.effects[call.line] | surprises;
        surprises = 0;
        if ((effects & Outline.PRINTS) != 0) print(available());
        if ((effects & Outline.LOCALS) != 0) assign(call, locals(frame, false));
        heap.compare(call.variables, effects, List.of(call.line, call.depth));
    }

    private void assign(Call call, Map<String, Value> values) {
        heap.assign(call.variables, values, call.due);
        call.due = new HashSet<>(call.due);
        call.due.removeAll(values.keySet());
    }

    private Map<String, Value> locals(int index, boolean withThis) throws Exception {
        StackFrame frame = thread.frame(index);
        Map<String, Value> values = new LinkedHashMap<>();
        if (withThis && !frame.location().method().isStatic()) {
            values.put("this", frame.thisObject());
        }
        List<LocalVariable> visible = frame.visibleVariables();
        if (visible.isEmpty()) return values;
        Map<LocalVariable, Value> read = frame.getValues(visible);
        for (LocalVariable variable : visible) values.put(variable.name(), read.get(variable));
        return values;
    }

    /** The statement of the innermost frame that is the program's own, or 0. */
    private int ownLine(List<StackFrame> frames) {
        for (StackFrame frame : frames) {
            Location place = frame.location();
            if (!outline.classes.contains(place.declaringType().name())) continue;
            int line = place.lineNumber();
            if (line < 1 || place.method().isBridge()) continue;
            return outline.starts[line] == 0 ? line : outline.starts[line];
        }
        return 0;
    }

    // Exceptions.

    /** Calls are unwound only once the program goes on, so that a crash keeps its path. */
    private void raise(ExceptionEvent event) throws Exception {
        boolean followed = event.thread().equals(thread);
        if (!followed && !calls.isEmpty()) return;
        List<StackFrame> frames = event.thread().frames();
        int line = ownLine(frames);
        if (line == 0 && !event.exception().equals(thrown)) return;
        Location handler = event.catchLocation();
        int kept = handler == null ? 0 : frames.size();
        while (kept > 0
                && !frames.get(frames.size() - kept).location().method().equals(handler.method())) {
            kept--;
        }
        String name = Mirrors.simpleName(event.exception().type());
        boolean wraps = thrown != null && name.equals("ExceptionInInitializerError");
        if (!event.exception().equals(thrown) && !wraps) {
            unwind(spared);
            if (!calls.isEmpty() && calls.peek().depth >= kept) {
                catchUp(calls.peek(), frames.size() - calls.peek().depth);
            }
            thrown = event.exception();
            thrownName = name;
            death = death(event, name, line);
        }
        spared = handler == null ? Integer.MAX_VALUE : kept;
        dying = handler == null ? event.thread() : null;
    }

    private Object[] death(ExceptionEvent event, String name, int line) {
        if (name.equals("StackOverflowError")) return new Object[] {"overflow", line};
        if (name.equals("NoSuchElementException")
                && event.location().declaringType().name().equals("java.util.Scanner")) {
            return new Object[] {"starved", line};
        }
        StringReference message = (StringReference) mirrors.get(thrown, "detailMessage");
        return new Object[] {"crash", line, message == null ? name : name + ": " + message.value()};
    }

    private void unwind(int depth) {
        while (!calls.isEmpty() && calls.peek().depth > depth) {
            calls.pop();
            channel.send("raise", thrownName);
        }
        spared = Integer.MAX_VALUE;
    }

    // Output and input.

    /** Between events, passes on prompts, empties a full pipe, and sees if input is awaited. */
    private synchronized void tick() {
        // Events may be on their way, so only output that is a whole tick old is surely next.
        if (idleTicks++ > 0) print(idleOutput);
        idleOutput = available();
        if (idleTicks % 5 != 0 || mainThread == null) return;
        try {
            channel.waiting = reads(mainThread) || thread != null && reads(thread);
        } catch (VMDisconnectedException ended) {
            channel.waiting = false;
        }
    }

    private static boolean reads(ThreadReference reader) {
        try {
            reader.suspend();
            try {
                Method top = reader.frame(0).location().method();
                return top.isNative() && top.name().startsWith("read")
                    && top.declaringType().name().equals("java.io.FileInputStream");
            } finally {
                reader.resume();
            }
        } catch (IncompatibleThreadStateException | IllegalThreadStateException
                | IndexOutOfBoundsException | ObjectCollectedException threadEnded) {
            return false;
        }
    }

    private int available() {
        try {
            return program.getInputStream().available();
        } catch (IOException closed) {
            return 0;
        }
    }

    private void print(int count) {
        if (count > 0) unwind(spared);
        try {
            while (count > 0) {
                byte[] bytes = program.getInputStream()
                    .readNBytes(Math.min(count, output.remaining()));
                if (bytes.length == 0) break;
                count -= bytes.length;
                CharBuffer text = CharBuffer.allocate(output.put(bytes).flip().remaining());
                decoder.decode(output, text, false);
                output.compact(); // The start of a character may be left over.
                channel.send("print", text.flip().toString());
            }
        } catch (IOException broken) {
            throw new UncheckedIOException(broken);
        }
        idleOutput = 0;
    }

    // Where to stop.

    /** An instruction that has a breakpoint. */
    private static final class Stop {
        Outline.Function function;
        int offset, line;
        /** It may begin a statement; a loop jumps back to it; that jump is a turn of its own. */
        boolean opens, loops, turns;
        /** It is the step of a {@code for}, which a test on the same line may lead to. */
        boolean steps;
        /** The method returns here: a computed value, a constant, or nothing. */
        boolean returns, computes;
        Object constant;
        /** Nothing can have changed since the stop before. */
        boolean quiet;
    }

    /** Finds a method's stops in its bytecode, as its table of lines shows no loops or returns. */
    private static final class Plan {
        private static final int ICONST_M1 = 2, ICONST_0 = 3, ICONST_5 = 8, IINC = 132, IFEQ = 153,
            GOTO = 167, TABLESWITCH = 170, LOOKUPSWITCH = 171, IRETURN = 172, RETURN = 177,
            ATHROW = 191, WIDE = 196, IFNULL = 198, IFNONNULL = 199, GOTO_W = 200;
        /** The length of each instruction, by its opcode. Those that vary have 0. */
        private static final String LENGTHS = "1".repeat(16) + "23233" + "2".repeat(5)
            + "1".repeat(28) + "2".repeat(5) + "1".repeat(73) + "3" + "1".repeat(20)
            + "3".repeat(16) + "200" + "1".repeat(6) + "3".repeat(7) + "55323113311043355";

        final Map<Integer, Stop> stops = new TreeMap<>();
        private final Outline.Function function;
        private final Outline outline;
        private final ByteBuffer code;
        /** The statement's line at each offset where the table of lines has an entry. */
        private final TreeMap<Integer, Integer> lines = new TreeMap<>();
        /** For each instruction, those that can run just before it. */
        private final Map<Integer, List<Integer>> sources = new TreeMap<>();

        Plan(Method method, Outline.Function function, Outline outline)
                throws AbsentInformationException {
            this.function = function;
            this.outline = outline;
            code = ByteBuffer.wrap(method.bytecodes());
            for (Location place : method.allLineLocations()) {
                lines.put((int) place.codeIndex(), outline.starts[place.lineNumber()]);
            }
            for (int at = 0; at < code.limit();) at = decode(at);
            if (function.recorded) addLines();
            for (int at : sources.keySet()) {
                if (opcode(at) >= IRETURN && opcode(at) <= RETURN) {
                    addReturn(at, method.returnTypeName());
                }
            }
            for (Stop stop : stops.values()) {
                stop.quiet = !stop.computes && (function.helper ? function.quiet
                    : stop.offset > 0 && isQuiet(stop.offset, new HashSet<>()));
            }
        }

        /** Notes where an instruction can lead, and gives the offset of the one after it. */
        private int decode(int at) {
            sources.computeIfAbsent(at, first -> new ArrayList<>());
            int op = opcode(at), next = at + LENGTHS.charAt(op) - '0';
            if (op == TABLESWITCH || op == LOOKUPSWITCH) {
                int table = (at + 4) & ~3;
                next = op == LOOKUPSWITCH ? table + 8 + 8 * code.getInt(table + 4)
                    : table + 16 + 4 * (code.getInt(table + 8) - code.getInt(table + 4));
                link(at, at + code.getInt(table));
                for (int slot = table + 12; slot < next; slot += op == TABLESWITCH ? 4 : 8) {
                    link(at, at + code.getInt(slot));
                }
                return next;
            }
            if (op == WIDE) next = at + (opcode(at + 1) == IINC ? 6 : 4);
            if (op == GOTO_W) link(at, at + code.getInt(at + 1));
            if (op >= IFEQ && op <= GOTO || op == IFNULL || op == IFNONNULL) {
                link(at, at + code.getShort(at + 1));
            }
            boolean ends = op >= IRETURN && op <= RETURN || op == ATHROW;
            if (!ends && op != GOTO && op != GOTO_W) link(at, next);
            return next;
        }

        private void link(int from, int to) {
            sources.computeIfAbsent(to, first -> new ArrayList<>()).add(from);
        }

        private void addLines() {
            stop(0);
            lines.forEach((at, line) -> {
                // The later lines of a statement need no stop, and a brace has no line.
                if (line != 0 && (sources.get(at).isEmpty()
                        || sources.get(at).stream().anyMatch(from -> line(from) != line))) {
                    stop(at).opens = true;
                }
            });
            sources.forEach((at, froms) -> froms.stream().filter(f -> f >= at).forEach(from -> {
                // If the body of a `for` has lines of its own, its step gives the record.
                boolean stepped = line(from) == line(at) && lines.subMap(at, from).values()
                    .stream().anyMatch(line -> line != line(at));
                if (stepped) stop(lines.floorKey(from)).steps = true;
                else if (line(at) != 0) stop(at).turns = stop(at).opens = true;
                if (at == 0) stop(at).loops = true;
            }));
        }

        /** Where only constants lead to a return, stopping at them tells the value for free. */
        private void addReturn(int at, String type) {
            List<Integer> pushes = new ArrayList<>();
            for (int from : sources.get(at)) {
                pushes.addAll(opcode(from) == GOTO ? sources.get(from) : List.of(from));
            }
            if (type.matches("boolean|int") && pushes.stream()
                    .allMatch(push -> opcode(push) >= ICONST_M1 && opcode(push) <= ICONST_5)) {
                for (int push : pushes) {
                    int value = opcode(push) - ICONST_0;
                    stop(push).returns = true;
                    stop(push).constant = type.equals("int") ? value : (Object) (value != 0);
                }
            } else {
                stop(at).returns = true;
                stop(at).computes = opcode(at) != RETURN;
            }
        }

        /** An instruction that nothing leads to is an exception's handler. */
        private boolean isQuiet(int at, Set<Integer> seen) {
            for (int from : sources.get(at)) {
                if (!outline.changesNothing(line(from))) return false;
                boolean opens = stops.containsKey(from) && stops.get(from).opens;
                if (!opens && seen.add(from) && !isQuiet(from, seen)) return false;
            }
            return at == 0 || !sources.get(at).isEmpty();
        }

        private Stop stop(int at) {
            Stop stop = stops.computeIfAbsent(at, first -> new Stop());
            stop.function = function;
            stop.offset = at;
            stop.line = line(at);
            return stop;
        }

        private int line(int at) {
            return lines.floorKey(at) == null ? 0 : lines.floorEntry(at).getValue();
        }

        private int opcode(int at) {
            return code.get(at) & 0xff;
        }
    }
}
