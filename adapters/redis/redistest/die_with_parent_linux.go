package redistest

import (
	"os/exec"
	"syscall"
)

// DieWithParent has a process that is yet to start die with the test, even if the test
// is killed and cleans up nothing. Only Linux can do that.
func DieWithParent(process *exec.Cmd) {
	process.SysProcAttr = &syscall.SysProcAttr{Pdeathsig: syscall.SIGKILL}
}
