package main

import (
	"fmt"
	"runtime"
	"runtime/debug"

	"github.com/daymarch/daymarch/core/save"
)

// version is set by builds that have no repository to take it from: -ldflags "-X main.version=v1.2.3".
var version string

func versionOfBuild() string {
	if build, ok := debug.ReadBuildInfo(); ok && version == "" {
		return build.Main.Version
	}
	return version
}

type versionCommand struct{}

func (versionCommand) Run(sys *system) error {
	_, err := fmt.Fprintf(sys.stdout, "daymarch %s (campaign format %d, %s, %s/%s)\n", versionOfBuild(),
		save.Format, runtime.Version(), runtime.GOOS, runtime.GOARCH)
	return err
}
