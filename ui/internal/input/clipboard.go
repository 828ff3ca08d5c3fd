package input

import (
	"log/slog"
	"strings"

	"github.com/atotto/clipboard"
)

// maxPasteBytes is enough for a chat message with an invite code in it.
const maxPasteBytes = 4096

// CopyToClipboard returns at once, and sends the result on the channel. On Linux it needs xclip, xsel or wl-clipboard.
func CopyToClipboard(text string) <-chan error {
	outcome := make(chan error, 1)
	go func() { outcome <- clipboard.WriteAll(text) }()
	return outcome
}

// clipboardReader reads the clipboard off the window's thread, since its owner may be slow to answer.
type clipboardReader struct {
	pending chan string // nil unless a read is under way
}

func (c *clipboardReader) start(read func() (string, error)) {
	if c.pending != nil {
		return
	}
	answer := make(chan string, 1)
	c.pending = answer
	go func() {
		text, err := read()
		if err != nil {
			slog.Warn("cannot paste", "error", err)
		}
		answer <- toSingleLine(text)
	}()
}

// poll returns the text once it has arrived.
func (c *clipboardReader) poll() []rune {
	select {
	case text := <-c.pending:
		c.pending = nil
		return []rune(text)
	default:
		return nil
	}
}

func toSingleLine(text string) string {
	return strings.Join(strings.Fields(strings.ToValidUTF8(text[:min(len(text), maxPasteBytes)], "")), " ")
}

// pasteShortcutPressed reports whether Ctrl+V or Cmd+V was just pressed. Windows sends AltGr as Ctrl and Alt.
func (r *Reader) pasteShortcutPressed() bool {
	if !r.anyKeyHeld("ControlLeft", "ControlRight", "MetaLeft", "MetaRight") ||
		r.anyKeyHeld("AltLeft", "AltRight") {
		return false
	}
	for control, ticks := range r.heldTicks {
		// Dvorak has its V elsewhere, and Cyrillic has none.
		if ticks == 1 && (control == "V" || r.ControlName(control) == "V") {
			return true
		}
	}
	return false
}
