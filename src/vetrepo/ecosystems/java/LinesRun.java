import java.io.*;
import java.nio.file.*;
import org.jacoco.core.analysis.*;
import org.jacoco.core.tools.ExecFileLoader;

/** From JaCoCo's record and a list of class files, prints each source file's path in its package, and the lines that ran. */
class LinesRun {
    public static void main(String[] files) throws IOException {
        ExecFileLoader record = new ExecFileLoader();
        record.load(new File(files[0]));
        Analyzer analyzer = new Analyzer(record.getExecutionDataStore(), LinesRun::print);
        for (String classFile : Files.readAllLines(Paths.get(files[1]))) {
            analyzer.analyzeAll(new File(classFile));
        }
    }

    private static void print(IClassCoverage type) {
        StringBuilder row = new StringBuilder(type.getPackageName() + "/" + type.getSourceFileName());
        for (int line = type.getFirstLine(); line <= type.getLastLine(); line++) {
            if (type.getLine(line).getInstructionCounter().getCoveredCount() > 0) {
                row.append('\t').append(line);
            }
        }
        System.out.println(row);
    }
}
