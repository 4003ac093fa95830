//go:build !linux

package redistest

import "os/exec"

// DieWithParent does nothing here: only Linux can have a process die with its parent.
func DieWithParent(*exec.Cmd) {}
