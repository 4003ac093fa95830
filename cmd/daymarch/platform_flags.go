package main

import (
	"errors"
	"fmt"
	"reflect"
	"strings"

	"github.com/alecthomas/kong"

	"github.com/daymarch/daymarch/adapters/chatkit"
)

// platformFlags makes a flag of each variable of each platform, and fills in the platforms' settings.
type platformFlags struct {
	Flags kong.Plugins `embed:""`

	// settings is by the platform's name.
	settings map[string]chatkit.Settings
	bindings []flagBinding
}

// flagBinding ties a variable to the values of its flags. Only a secret has a file.
type flagBinding struct {
	variable    chatkit.Variable
	value, file *string
}

func newPlatformFlags() platformFlags {
	f := platformFlags{settings: map[string]chatkit.Settings{}}
	for _, p := range platforms {
		f.settings[p.Name] = p.NewSettings()
		for _, v := range f.settings[p.Name].Variables() {
			binding := flagBinding{v, f.add(p.Title, v.Name, v), new(string)}
			if v.Secret {
				file := chatkit.Variable{Name: v.Name + "_FILE", Placeholder: "FILE", Help: "Read that from a file."}
				binding.file = f.add(p.Title, v.Name, file)
			}
			f.bindings = append(f.bindings, binding)
		}
	}
	return f
}

// add makes a flag, and returns where its value will be. Kong takes flags only as struct fields, so it makes a struct.
func (f *platformFlags) add(group, choice string, v chatkit.Variable) *string {
	name := strings.ToLower(strings.ReplaceAll(v.Name, "_", "-"))
	tag := fmt.Sprintf("name:%q var:%q group:%q choice:%q placeholder:%q help:%q",
		name, v.Name, group, choice, v.Placeholder, v.Help)
	field := reflect.StructField{Name: "Value", Type: reflect.TypeFor[string](), Tag: reflect.StructTag(tag)}
	holder := reflect.New(reflect.StructOf([]reflect.StructField{field}))
	f.Flags = append(f.Flags, holder.Interface())
	return holder.Elem().Field(0).Addr().Interface().(*string)
}

// AfterApply fills in the settings, once the command line is read.
func (f *platformFlags) AfterApply() (err error) {
	for _, b := range f.bindings {
		*b.variable.Value = *b.value
		err = errors.Join(err, readSecret(b.variable.Name, b.variable.Value, *b.file))
	}
	return err
}
