package cli

import (
	"errors"
	"fmt"

	"altair/data"
	"altair/ui/cli/internal/output"
)

type rulesCommand struct {
	Export exportRulesCommand `cmd:"" help:"Write the built-in rule files into a folder, to edit. Overwrites nothing."`
	Check  checkRulesCommand  `cmd:"" help:"List what a folder of rule files changes, or what is wrong with it."`
}

type exportRulesCommand struct {
	Dir string `arg:"" help:"Folder to write, which is made if it is missing."`
}

func (c *exportRulesCommand) Run(out *output.Printer) error {
	files, err := data.Export(c.Dir)
	if err != nil {
		return err
	}
	return out.Print(output.NewRulesExported(c.Dir, files))
}

type checkRulesCommand struct {
	Dir string `arg:"" help:"Folder of edited rule files."`
}

func (c *checkRulesCommand) Run(out *output.Printer) error {
	changes, err := data.CheckDir(c.Dir)
	if err == nil {
		return out.Print(output.NewRulesChecked(changes))
	}
	faults, isFaults := errors.AsType[data.Faults](err)
	if !isFaults {
		return err
	}
	for _, fault := range faults {
		if err := out.Print(output.NewFault(fault)); err != nil {
			return err
		}
	}
	return fmt.Errorf("the rules in %s cannot be played until each fault listed is fixed", c.Dir)
}
