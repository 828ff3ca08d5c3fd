// Package dialog shows an error in the system's own message box, which needs no graphics driver.
package dialog

import (
	"os/exec"
	"strings"
	"unicode"
	"unicode/utf8"
)

const title = "ALTAIR"

// Show writes an error's text as a sentence, and returns when the player has closed the box.
func Show(cause string) error {
	first, size := utf8.DecodeRuneInString(cause)
	return show(title + " had to close.\n\n" + string(unicode.ToUpper(first)) + strings.TrimSuffix(cause[size:], ".") + ".")
}

// Start launches a detached process that calls Show. It shares no pipe with this one, so whoever ran the game never waits for a
// click.
func Start(cmd *exec.Cmd) error {
	cmd.SysProcAttr = detached()
	return cmd.Start()
}
