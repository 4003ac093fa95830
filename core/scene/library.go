package scene

import (
	"embed"
	"io/fs"
	"sync"
)

//go:embed library/*.yaml
var library embed.FS

// Builtin returns the built-in scenes. Callers must not change them.
var Builtin = sync.OnceValue(func() (scenes []Scene) {
	files, _ := fs.Glob(library, "library/*.yaml")
	for _, file := range files {
		data, _ := library.ReadFile(file)
		more, err := Read(data)
		if err != nil {
			panic(file + ": " + err.Error())
		}
		scenes = append(scenes, more...)
	}
	return scenes
})
