package input

import (
	"log/slog"
	"runtime"
	"strings"

	"github.com/atotto/clipboard"
	"github.com/hajimehoshi/ebiten/v2"
)

// longestPaste is in bytes, and enough for a chat message with a code in it.
const longestPaste = 4096

// Copy puts text on the clipboard. It returns at once, and the channel gets the outcome. On Linux the
// clipboard needs xclip, xsel or wl-clipboard.
func Copy(text string) <-chan error {
	outcome := make(chan error, 1)
	go func() { outcome <- clipboard.WriteAll(text) }()
	return outcome
}

// paste reads the clipboard off the window's thread, since its owner may be slow to answer.
type paste struct {
	pending chan string // nil unless a read is under way
}

func (p *paste) begin(read func() (string, error)) {
	if p.pending != nil {
		return
	}
	answer := make(chan string, 1)
	p.pending = answer
	go func() {
		text, err := read()
		if err != nil {
			slog.Warn("cannot paste", "error", err)
		}
		answer <- oneLine(text)
	}()
}

// take is the text, once it has come.
func (p *paste) take() []rune {
	select {
	case text := <-p.pending:
		p.pending = nil
		return []rune(text)
	default:
		return nil
	}
}

func oneLine(text string) string {
	return strings.Join(strings.Fields(strings.ToValidUTF8(text[:min(len(text), longestPaste)], "")), " ")
}

// PastePrompt names the keys that paste.
func PastePrompt() string {
	if runtime.GOOS == "darwin" {
		return "Cmd+V"
	}
	return "Ctrl+V"
}

// pasteKeys reports whether Ctrl+V or Cmd+V was just pressed. Windows sends AltGr as Ctrl and Alt.
func (r *Reader) pasteKeys() bool {
	if !r.holding(ebiten.KeyControlLeft, ebiten.KeyControlRight, ebiten.KeyMetaLeft, ebiten.KeyMetaRight) ||
		r.holding(ebiten.KeyAltLeft, ebiten.KeyAltRight) {
		return false
	}
	for control, ticks := range r.heldFor {
		// Dvorak has its V elsewhere, and Cyrillic has none.
		if ticks == 1 && (control == Key(ebiten.KeyV) || r.Name(control) == "V") {
			return true
		}
	}
	return false
}
