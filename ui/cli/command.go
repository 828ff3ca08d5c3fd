package cli

import (
	"fmt"
	"slices"
	"strings"

	"github.com/alecthomas/kong"
)

// moveCommandFirst moves the command word to the front, since kong takes a command's flags only after it.
func moveCommandFirst(model *kong.Application, args []string) ([]string, error) {
	var names []string
	takesValue := map[string]bool{}
	for _, command := range model.Children {
		if !command.Hidden {
			names = append(names, command.Name)
		}
		for _, flag := range slices.Concat(model.Flags, command.Flags) {
			takesValue["--"+flag.Name] = !flag.IsBool()
		}
	}
	for i := 0; i < len(args); i++ {
		switch word := args[i]; {
		case takesValue[word]:
			i++
		case strings.HasPrefix(word, "-"):
			if _, known := takesValue[word]; !known && !strings.Contains(word, "=") {
				return args, nil // kong will name it
			}
		case slices.ContainsFunc(model.Children, func(command *kong.Node) bool { return command.Name == word }):
			return slices.Concat([]string{word}, args[:i], args[i+1:]), nil
		default:
			return nil, fmt.Errorf("unknown command %q: the commands are %s", word, strings.Join(names, ", "))
		}
	}
	return args, nil
}
