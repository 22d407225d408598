package io.github.snakeengine.checks.browsers;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.file.Path;
import org.teavm.tooling.ConsoleTeaVMToolLog;
import org.teavm.tooling.TeaVMProblemRenderer;
import org.teavm.tooling.TeaVMTool;
import org.teavm.vm.TeaVMOptimizationLevel;

/** The stock compiler, with nothing but this module's class path. */
final class TeaVm {
    private TeaVm() {}

    /** Writes {@code classes.js} in the folder, or prints what is missing and fails. */
    static void compile(String mainClass, ClassLoader classes, Path folder) throws Exception {
        TeaVMTool tool = new TeaVMTool();
        tool.setMainClass(mainClass);
        tool.setClassLoader(classes);
        tool.setTargetDirectory(folder.toFile());
        tool.setObfuscated(true);
        tool.setOptimizationLevel(TeaVMOptimizationLevel.ADVANCED);
        tool.generate();
        TeaVMProblemRenderer.describeProblems(
                tool.getDependencyInfo().getCallGraph(), tool.getProblemProvider(), new ConsoleTeaVMToolLog(false));
        assertEquals(0, tool.getProblemProvider().getSevereProblems().size(), "TeaVM's errors, printed above");
    }
}
