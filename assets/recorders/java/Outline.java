import com.sun.source.tree.*;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import com.sun.source.util.Trees;
import java.util.*;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javax.lang.model.element.*;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.Elements;

/** What the source says: the header, which methods to record, and what each line can change. */
final class Outline extends TreePathScanner<Void, Void> {
    // A line's effects, as bits. SIZES adds to a collection or takes from it, ENTRIES overwrites
    // what is in one, and FETCHES takes a container out of one, perhaps to change it.
    // Without SEVERAL, it changes one container at most.
    static final int LOCALS = 1, FIELDS = 2, ARRAYS = 4, SIZES = 8, ENTRIES = 16, PRINTS = 32;
    static final int FETCHES = 64, SEVERAL = 128, ANYTHING = 255;
    static final int WRITES = FIELDS | ARRAYS | SIZES | ENTRIES;

    private static final Pattern SCALAR = Pattern.compile(
        "java\\.lang\\.(String|Integer|Long|Short|Byte|Double|Float|Character|Boolean)");
    private static final Pattern READS = Pattern.compile(
        "get(OrDefault|First|Last|Key|Value)?|peek.*|size|length|isEmpty|empty|contains.*|charAt"
        + "|(last)?[iI]ndexOf|equals|hashCode|(deepT|t)oString|substring|clone|copyOf.*|asList|of"
        + "|keySet|values|entrySet|iterator|hasNext|subList|first|last|ordinal|name|compareTo");
    private static final Pattern RESIZES = Pattern.compile(
        "(add|remove|offer|poll)(First|Last|All)?|push|pop|clear|append|insert|delete.*|setLength");
    private static final Pattern COUNTING = Pattern.compile(
        "int (\\w+) ?= ?(?:([a-zA-Z]\\w*)(?: ?\\+ ?|$))?(0|[1-9]\\d?)?");
    private static final Pattern LITERAL_OR_GAP = Pattern.compile(
        "(\"(?:\\\\.|[^\"\\\\])*+\"|'(?:\\\\.|[^'\\\\])*+')|(?:\\s|//.*|/\\*(?s:.*?)\\*/)++");

    /** A method or a constructor. */
    static final class Function {
        String owner, name;
        int index, line, last, arity, effects;
        boolean recorded;
        /** It returns a boolean to a recorded function. */
        boolean helper;
        /** Only recorded lines call it, and they change nothing. */
        boolean quiet = true;
        private final Set<Function> reaches = new HashSet<>();
    }

    /** A loop whose variable goes up by one from {@code base + offset}, and so need not be read. */
    static final class Count {
        /** The base is a local variable, or null for zero. */
        String name, base;
        int offset, last;
    }

    /** A place that calls a method. Outside any method, {@code from} is null. */
    private static final class Site {
        Function from;
        ExecutableElement target;
        final List<Function> to = new ArrayList<>();
        int line;
        String result;
        boolean virtual, inLambda;
    }

    final List<Function> functions = new ArrayList<>();
    final Set<String> classes = new HashSet<>();
    /** For each line, the first line of its statement, or 0 if it has none. */
    final int[] starts;
    /** For each statement's line, what it can change, itself or through its helpers. */
    final int[] effects;
    /** For the first statement of a loop that has no code at its head, the head's line. */
    final int[] heads;
    /** For the line of a {@code for}, the variables that it steps. */
    final Map<Integer, Set<String>> counters = new HashMap<>();
    final Map<Integer, Count> counts = new HashMap<>();
    final Map<Object, Object> header;
    String mainClass;

    private final Trees trees;
    private final Elements elements;
    private final CompilationUnitTree unit;
    private final String file, source;
    private final Map<ExecutableElement, Function> declared = new LinkedHashMap<>();
    private final List<Site> sites = new ArrayList<>();
    private final List<Object> statements = new ArrayList<>();
    /** The assignments that a {@link Count} stands for. */
    private final Set<Tree> foreseen = new HashSet<>();
    private Function current;
    private boolean inLambda;

    Outline(JavacTask task, CompilationUnitTree unit, String file, String source, String wanted) {
        trees = Trees.instance(task);
        elements = task.getElements();
        this.unit = unit;
        this.file = file;
        this.source = source;
        starts = new int[source.split("\n", -1).length + 1];
        effects = new int[starts.length];
        heads = new int[starts.length];
        scan(new TreePath(unit), null);
        link();
        choose(wanted);
        spreadEffects();
        counts.keySet().removeIf(line -> (effects[line] & LOCALS) != 0);
        List<Object> listed = new ArrayList<>(), calls = new ArrayList<>();
        for (Function f : functions) {
            listed.add(Json.object("name", f.name, "line", f.line, "last", f.last));
        }
        for (Site site : sites) {
            site.to.stream().filter(f -> f.recorded).forEach(f ->
                calls.add(Json.object("line", site.line, "to", f.index, "result", site.result)));
        }
        header = Json.object("recording", 1, "file", file, "language", "java", "source", source,
            "functions", listed, "statements", statements, "calls", calls);
    }

    boolean changesNothing(int line) {
        return (effects[line] & ~FETCHES) == 0;
    }

    // The call graph.

    private void link() {
        for (Site site : sites) {
            if (!declared.containsKey(site.target)) continue;
            declared.forEach((method, function) -> {
                TypeElement owner = (TypeElement) method.getEnclosingElement();
                if (method.equals(site.target)
                        || site.virtual && elements.overrides(method, site.target, owner)) {
                    site.to.add(function);
                }
            });
            if (site.from != null) site.from.reaches.addAll(site.to);
        }
        for (Function via : declared.values()) {
            for (Function f : declared.values()) {
                if (f.reaches.contains(via)) f.reaches.addAll(via.reaches);
            }
        }
    }

    private void choose(String wanted) {
        List<Function> named = functions.stream()
            .filter(f -> wanted.isEmpty() || f.name.equals(wanted)).collect(Collectors.toList());
        for (Function f : functions) {
            f.recorded =
                named.stream().anyMatch(n -> n.reaches.contains(f) && f.reaches.contains(n));
        }
        if (!wanted.isEmpty() && named.stream().noneMatch(f -> f.recorded)) {
            named.forEach(f -> f.recorded = true);
        }
    }

    /** A recorded function accounts for its own changes. Any other passes them to its callers. */
    private void spreadEffects() {
        for (Site site : sites) {
            for (Function callee : site.to) {
                if (callee.recorded) continue;
                int all = callee.effects;
                for (Function further : callee.reaches) all |= further.effects;
                effects[site.line] |= all & ~LOCALS | ((all & WRITES) == 0 ? 0 : SEVERAL);
            }
        }
        for (Site site : sites) {
            boolean direct = site.from != null && site.from.recorded && !site.inLambda;
            for (Function callee : site.to) {
                callee.helper |= direct && !callee.recorded
                    && site.target.getReturnType().getKind() == TypeKind.BOOLEAN;
                callee.quiet &= direct && changesNothing(site.line);
            }
        }
    }

    // Declarations.

    @Override public Void visitClass(ClassTree tree, Void none) {
        classes.add(elements.getBinaryName((TypeElement) element(tree)).toString());
        return super.visitClass(tree, none);
    }

    @Override public Void visitMethod(MethodTree tree, Void none) {
        ExecutableElement method = (ExecutableElement) element(tree);
        Function f = new Function();
        f.owner = elements.getBinaryName((TypeElement) method.getEnclosingElement()).toString();
        f.name = tree.getName().toString();
        f.arity = tree.getParameters().size();
        f.effects = tree.getBody() == null ? ANYTHING : 0; // A lambda may stand in for it.
        declared.put(method, f);
        if (tree.getReturnType() != null) {
            f.line = line(source.indexOf(f.name, end(tree.getReturnType())));
            f.last = line(end(tree) - 1);
            f.index = functions.size();
            functions.add(f);
        }
        if (isMain(method) && (mainClass == null || file.equals(f.owner.replaceAll(".*\\.", "")
                + ".java"))) {
            mainClass = f.owner;
        }
        if (tree.getBody() != null) scanBody(tree.getBody(), f, false);
        return null;
    }

    private static boolean isMain(ExecutableElement method) {
        if (!method.getSimpleName().contentEquals("main")) return false;
        String types = method.getParameters().stream().map(p -> p.asType().toString())
            .collect(Collectors.joining(",")).replace("...", "[]");
        boolean takesArgs = types.equals("java.lang.String[]");
        if (Runtime.version().feature() >= 25) return takesArgs || types.isEmpty();
        return takesArgs
            && method.getModifiers().containsAll(Set.of(Modifier.PUBLIC, Modifier.STATIC));
    }

    @Override public Void visitLambdaExpression(LambdaExpressionTree tree, Void none) {
        scanBody(tree.getBody(), current, true);
        return null;
    }

    private void scanBody(Tree body, Function function, boolean lambda) {
        Function outer = current;
        boolean outerLambda = inLambda;
        current = function;
        inLambda = lambda;
        // A block inside an expression takes its lines back from the statement around it.
        if (body instanceof BlockTree) {
            for (int l = line(start(body)) + 1; l < line(end(body) - 1); l++) starts[l] = 0;
        }
        scan(body, null);
        current = outer;
        inLambda = outerLambda;
    }

    // Statements.

    @Override public Void scan(Tree tree, Void none) {
        if (tree == null || foreseen.contains(tree)) return null;
        if (end(tree) < 0 && !(tree instanceof ClassTree)) return null; // The compiler made it up.
        if (tree instanceof StatementTree) statement(tree);
        else if (tree instanceof CatchTree) mark(tree, ANYTHING);
        else if (tree instanceof AssignmentTree) assign(((AssignmentTree) tree).getVariable());
        else if (tree instanceof CompoundAssignmentTree) {
            assign(((CompoundAssignmentTree) tree).getVariable());
        } else if (tree.getKind().name().endsWith("CREMENT")) {
            assign(((UnaryTree) tree).getExpression());
        }
        return super.scan(tree, none);
    }

    private void statement(Tree tree) {
        switch (tree.getKind()) {
            case IF:
                IfTree test = (IfTree) tree;
                Tree condition = bare(test.getCondition());
                claim(tree, end(test.getCondition()));
                branch(tree, "test", text(start(condition), end(condition)),
                    test.getThenStatement());
                break;
            case WHILE_LOOP:
                WhileLoopTree whileLoop = (WhileLoopTree) tree;
                loop(tree, end(whileLoop.getCondition()) - 1, whileLoop.getStatement());
                if (isTrue(whileLoop.getCondition())) headless(tree, whileLoop.getStatement());
                break;
            case DO_WHILE_LOOP:
                DoWhileLoopTree doLoop = (DoWhileLoopTree) tree;
                Tree tail = doLoop.getCondition();
                claim(tree, start(tree) + 1);
                Arrays.fill(starts, line(start(tail)), line(end(tail) - 1) + 1, lineOf(tree));
                branch(tree, "loop", "do while " + text(start(tail), end(tail)),
                    doLoop.getStatement());
                headless(tree, doLoop.getStatement());
                break;
            case FOR_LOOP:
                forLoop((ForLoopTree) tree);
                break;
            case ENHANCED_FOR_LOOP:
                EnhancedForLoopTree each = (EnhancedForLoopTree) tree;
                loop(tree, end(each.getExpression()), each.getStatement());
                counter(tree, each.getVariable().getName().toString());
                boolean fetches = type(each.getExpression()).getKind() != TypeKind.ARRAY
                    && !isScalar(element(each.getVariable()).asType());
                mark(tree, fetches ? LOCALS | FETCHES : LOCALS);
                break;
            case SWITCH:
                claim(tree, end(((SwitchTree) tree).getExpression()));
                break;
            case SYNCHRONIZED:
                claim(tree, end(((SynchronizedTree) tree).getExpression()));
                break;
            case BLOCK: case TRY: case LABELED_STATEMENT: case EMPTY_STATEMENT:
                break;
            default:
                if (!(tree instanceof ClassTree)) simpleStatement(tree);
        }
    }

    private void simpleStatement(Tree tree) {
        claim(tree, end(tree));
        int line = lineOf(tree);
        if (tree instanceof VariableTree) {
            mark(tree, LOCALS);
        } else if (tree instanceof ReturnTree && !inLambda) {
            String value = spelling(((ReturnTree) tree).getExpression());
            statements.add(Json.object("line", line, "kind", "return", "value", value));
        } else if (tree instanceof ContinueTree) {
            statements.add(Json.object("line", line, "kind", "continue"));
        } else if (tree instanceof BreakTree && leavesLoop((BreakTree) tree)) {
            statements.add(Json.object("line", line, "kind", "break"));
        }
    }

    private void forLoop(ForLoopTree tree) {
        List<Tree> parts = new ArrayList<>(tree.getInitializer());
        if (tree.getCondition() != null) parts.add(tree.getCondition());
        parts.addAll(tree.getUpdate());
        loop(tree, parts.isEmpty() ? start(tree) : end(parts.get(parts.size() - 1)),
            tree.getStatement());
        if (isTrue(tree.getCondition())) headless(tree, tree.getStatement());
        for (Tree step : tree.getUpdate()) {
            // The variable that is stepped is the first name in `i++`, `--i` and `i += 2` alike.
            counter(tree, text(start(step), end(step)).replaceAll("^[-+ ]*|[-+*/<>=&|^ ].*", ""));
        }
        Tree first = firstCode(tree.getStatement());
        if (tree.getInitializer().size() == 1 && tree.getUpdate().size() == 1
                && first != null && lineOf(first) > lineOf(tree)) {
            count(tree, tree.getInitializer().get(0), tree.getUpdate().get(0));
        }
    }

    /** Knows {@code int i = 0}, {@code = from} and {@code = from + 1}, each with {@code i++}. */
    private void count(ForLoopTree loop, Tree init, Tree step) {
        Matcher form = COUNTING.matcher(text(start(init), end(init)).replace(";", ""));
        if (!form.matches()) return;
        Count count = new Count();
        count.name = form.group(1);
        count.base = form.group(2);
        count.offset = form.group(3) == null ? 0 : Integer.parseInt(form.group(3));
        count.last = line(end(loop) - 1);
        String stepped = text(start(step), end(step));
        if (!stepped.equals(count.name + "++") && !stepped.equals("++" + count.name)) return;
        if (count.base != null) {
            Tree value = ((VariableTree) init).getInitializer();
            if (value instanceof BinaryTree) value = ((BinaryTree) value).getLeftOperand();
            Element base = element(value);
            boolean local = declared.get(base.getEnclosingElement()) == current;
            if (!local || base.asType().getKind() != TypeKind.INT) return;
        }
        counts.put(lineOf(loop), count);
        Collections.addAll(foreseen, init, step);
    }

    private void counter(Tree loop, String name) {
        counters.computeIfAbsent(lineOf(loop), line -> new HashSet<>()).add(name);
    }

    private void loop(Tree tree, int beforeParenthesis, Tree body) {
        int headEnd = source.indexOf(')', beforeParenthesis) + 1;
        claim(tree, headEnd);
        branch(tree, "loop", text(start(tree), headEnd), body);
    }

    private void branch(Tree tree, String kind, String text, Tree body) {
        Tree first = firstCode(body);
        statements.add(Json.object("line", lineOf(tree), "kind", kind, "text", text,
            "body", lineOf(first == null ? body : first), "last", line(end(body) - 1)));
    }

    private void headless(Tree loop, Tree body) {
        Tree first = firstCode(body);
        // Coming back to an inner loop could not be told from coming back to this one.
        if (first != null && !(first instanceof WhileLoopTree)) heads[lineOf(first)] = lineOf(loop);
    }

    private static Tree firstCode(Tree tree) {
        switch (tree.getKind()) {
            case BLOCK:
                return ((BlockTree) tree).getStatements().stream().map(Outline::firstCode)
                    .filter(Objects::nonNull).findFirst().orElse(null);
            case TRY:
                TryTree attempt = (TryTree) tree;
                return attempt.getResources().isEmpty()
                    ? firstCode(attempt.getBlock()) : attempt.getResources().get(0);
            case LABELED_STATEMENT:
                return firstCode(((LabeledStatementTree) tree).getStatement());
            case VARIABLE:
                return ((VariableTree) tree).getInitializer() == null ? null : tree;
            case EMPTY_STATEMENT:
                return null;
            default:
                return tree instanceof ClassTree ? null : tree;
        }
    }

    private boolean leavesLoop(BreakTree tree) {
        if (tree.getLabel() != null) return true;
        for (Tree outer : getCurrentPath()) {
            if (outer instanceof SwitchTree) return false;
            if (outer.getKind().name().endsWith("_LOOP")) break;
        }
        return true;
    }

    private static String spelling(Tree returned) {
        if (returned == null) return "nothing";
        Tree tree = bare(returned);
        if (!(tree instanceof LiteralTree)) return "other";
        Object value = ((LiteralTree) tree).getValue();
        if (value == null || value instanceof Boolean) return String.valueOf(value);
        double number = value instanceof Number ? ((Number) value).doubleValue() : -1;
        return number == 0 ? "zero" : number == 1 ? "one" : "other";
    }

    // Effects.

    private void assign(Tree variable) {
        Tree target = bare(variable);
        if (target instanceof ArrayAccessTree) mark(target, ARRAYS);
        else mark(target, element(target).getKind().isField() ? FIELDS : LOCALS);
    }

    @Override public Void visitAnnotation(AnnotationTree tree, Void none) {
        return null; // Its arguments look like assignments.
    }

    @Override public Void visitMethodInvocation(MethodInvocationTree tree, Void none) {
        Tree select = tree.getMethodSelect();
        ExecutableElement method = (ExecutableElement) element(select);
        site(tree, method).virtual = !text(start(select), end(select)).startsWith("super");
        if (trees.getTree(method) == null) mark(tree, libraryEffects(method));
        if (method.getReturnType().getKind() == TypeKind.TYPEVAR && !isScalar(type(tree))) {
            mark(tree, FETCHES);
        }
        return super.visitMethodInvocation(tree, none);
    }

    @Override public Void visitMemberReference(MemberReferenceTree tree, Void none) {
        Site site = site(tree, (ExecutableElement) element(tree));
        site.virtual = site.inLambda = true;
        site.result = "used";
        return super.visitMemberReference(tree, none);
    }

    @Override public Void visitNewClass(NewClassTree tree, Void none) {
        Site site = site(tree, (ExecutableElement) element(tree));
        // The initializers of its fields are in no constructor's tree.
        if (trees.getTree(site.target.getEnclosingElement()) != null) mark(tree, FIELDS | SEVERAL);
        return super.visitNewClass(tree, none);
    }

    private Site site(Tree tree, ExecutableElement target) {
        TreePath outer = getCurrentPath().getParentPath();
        while (outer.getLeaf() instanceof ParenthesizedTree) outer = outer.getParentPath();
        Site site = new Site();
        site.from = current;
        site.target = target;
        site.line = lineOf(tree);
        site.inLambda = inLambda;
        site.result = outer.getLeaf() instanceof ExpressionStatementTree ? "dropped"
            : outer.getLeaf() instanceof ReturnTree && !inLambda ? "returned" : "used";
        sites.add(site);
        return site;
    }

    /** A method that is not known here may do anything, as it may run a lambda. */
    private static int libraryEffects(ExecutableElement method) {
        String owner = method.getEnclosingElement().toString();
        String name = method.getSimpleName().toString();
        if (owner.matches("java\\.io\\.Print(Stream|Writer)")) return PRINTS;
        if (owner.startsWith("java.util.concurrent.atomic")) return FIELDS;
        if (owner.matches("java\\.util\\.(function|stream|concurrent)\\..*")) return ANYTHING;
        if (name.matches("fill|swap|sort|reverse|arraycopy|getChars|toArray")) {
            return ARRAYS | SIZES | ENTRIES | SEVERAL;
        }
        if (SCALAR.matcher(owner).matches() || READS.matcher(name).matches()
                || owner.matches("java\\.(lang\\.Math|math\\..*|util\\.(Random|Scanner))")) {
            return 0;
        }
        if (RESIZES.matcher(name).matches()) return SIZES;
        return name.matches("set|setCharAt|put|putIfAbsent|flip") ? SIZES | ENTRIES : ANYTHING;
    }

    private void mark(Tree tree, int effect) {
        int line = lineOf(tree);
        if ((effect & WRITES) != 0 && (effects[line] & WRITES) != 0) effects[line] |= SEVERAL;
        effects[line] |= effect;
        if (current != null) current.effects |= effect;
    }

    // Trees and their places in the source.

    /** Gives the lines up to {@code end} to a statement, but for any that an earlier one has. */
    private void claim(Tree tree, int end) {
        int first = lineOf(tree);
        for (int l = line(start(tree)); l <= line(end - 1); l++) {
            if (starts[l] == 0) starts[l] = first;
        }
    }

    private int lineOf(Tree tree) {
        int line = line(start(tree));
        return starts[line] == 0 ? line : starts[line];
    }

    /** The source on one line, without comments. */
    private String text(int from, int to) {
        return LITERAL_OR_GAP.matcher(source.substring(from, to))
            .replaceAll(match -> match.group(1) == null ? " " : "$1");
    }

    private static Tree bare(Tree tree) {
        while (tree instanceof ParenthesizedTree) tree = ((ParenthesizedTree) tree).getExpression();
        return tree;
    }

    private static boolean isTrue(Tree condition) {
        return condition == null || spelling(condition).equals("true");
    }

    private static boolean isScalar(TypeMirror type) {
        return type.getKind().isPrimitive() || SCALAR.matcher(type.toString()).matches();
    }

    private Element element(Tree tree) {
        return trees.getElement(new TreePath(getCurrentPath(), tree));
    }

    private TypeMirror type(Tree tree) {
        return trees.getTypeMirror(new TreePath(getCurrentPath(), tree));
    }

    private int start(Tree tree) {
        return (int) trees.getSourcePositions().getStartPosition(unit, tree);
    }

    private int end(Tree tree) {
        return (int) trees.getSourcePositions().getEndPosition(unit, tree);
    }

    private int line(int position) {
        return (int) unit.getLineMap().getLineNumber(position);
    }
}
