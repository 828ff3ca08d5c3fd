package join

import (
	"image"
	"strings"

	"altair/assets"
	"altair/net/signalling"
	"altair/render/sound/cue"
	"altair/ui/internal/action"
	"altair/ui/internal/canvas"
	"altair/ui/internal/input"
	"altair/ui/internal/widget"
)

const codeLength, maxTargetLength = 10, 64

// codeBox takes an invite code or an address. It can be typed, pasted, or entered on the on-screen keyboard.
type codeBox struct {
	textRect       image.Rectangle
	keyboard       widget.Keyboard
	field          widget.Field
	keyboardActive bool // the pad controls only the on-screen keyboard
	err            error
}

func newCodeBox() codeBox {
	return codeBox{keyboard: widget.NewCodeKeyboard("join.join"), field: widget.Field{Limit: maxTargetLength}}
}

// update takes all typing, wherever the focus is, and reports whether the text changed.
func (b *codeBox) update(in *input.State, sounds cue.Player) (outcome widget.EditResult, changed bool) {
	before, pasteErr := b.field.Text, b.handlePaste(in)
	pressed, onPad := in.Pressed, in.OnPad
	if b.keyboardActive = b.keyboardActive && onPad; b.keyboardActive {
		outcome = b.keyboard.Update(in, &b.field, sounds)
		in.ConsumeAll()
	} else {
		// The on-screen keyboard gets only clicks and typing. Other presses go to the rest of the screen.
		in.Pressed, in.OnPad = pressed&action.SetOf(action.Click), false
		outcome = b.keyboard.Update(in, &b.field, sounds)
		in.Pressed, in.OnPad = pressed, onPad
		in.EnableTextInput()
	}
	if b.keyboardActive && outcome == widget.Canceled {
		b.keyboardActive, outcome = false, widget.Editing
	}
	if changed = b.field.Text != before; changed || pasteErr != nil {
		b.err = pasteErr
	}
	return outcome, changed
}

// handlePaste replaces the text with the code or address in a pasted message. A slow frame can deliver
// several typed characters at once, so input shorter than a code never counts as a paste.
func (b *codeBox) handlePaste(in *input.State) error {
	if len(in.Text) < codeLength {
		return nil
	}
	message := string(in.Text)
	if target, err := signalling.ParseJoinTarget(message); err == nil {
		b.field.Text, in.Text = "", []rune(target.String())
	} else if _, isCode := codeCharacters(message); !isCode && strings.Contains(message, " ") {
		in.Text = nil
		return err
	}
	return nil
}

// codeCharacters normalises typed text as a code. It reports false if the text can only be an address.
func codeCharacters(typed string) ([]rune, bool) {
	plain := signalling.NormaliseText(typed)
	characters := []rune(strings.NewReplacer(" ", "", "-", "").Replace(strings.ToUpper(plain)))
	// NormaliseText drops a final dot. After a complete code the dot is just punctuation, but "192." is the start of an
	// address.
	dotted := strings.ContainsAny(plain, ".:[") || len(characters) < codeLength && strings.ContainsAny(typed, ".:[")
	return characters, len(characters) <= codeLength && !dotted
}

func (b *codeBox) draw(c *canvas.Canvas, focused, hidden bool) {
	characters, isCode := codeCharacters(b.field.Text)
	if !isCode {
		characters = []rune(b.field.Text)
	}
	if hidden {
		characters = []rune(strings.Repeat("*", len(characters)))
	}
	if focused {
		c.DrawCorners(b.textRect.Inset(-3), canvas.Gold)
	}
	if isCode {
		b.drawCode(c, characters, focused)
	} else {
		b.drawAddress(c, string(characters))
	}
	b.keyboard.Draw(c)
}

func (b *codeBox) drawCode(c *canvas.Canvas, characters []rune, focused bool) {
	const cells, hyphen, gap = codeLength + 1, codeLength / 2, 2
	c.DrawText(canvas.Column(b.textRect, hyphen, cells, gap), canvas.Code.WithColor(canvas.Muted).Centered(), "-")
	for i := range codeLength {
		cell, border := canvas.Column(b.textRect, i+i/hyphen, cells, gap), assets.Night[3]
		next := focused && i == len(characters)
		if b.err != nil {
			border = assets.Blood[2]
		} else if next {
			border = canvas.Gold
		}
		c.DrawRaisedTile(cell, canvas.Dark, border)
		if i < len(characters) {
			c.DrawText(cell, canvas.Code.WithColor(canvas.Bright).Centered(), string(characters[i]))
		} else if next {
			widget.DrawCaret(c, canvas.Centered(cell, 10, 2).Add(image.Pt(0, 9)))
		}
	}
}

func (b *codeBox) drawAddress(c *canvas.Canvas, address string) {
	c.DrawRaisedTile(b.textRect, canvas.Dark, canvas.Gold)
	line := b.textRect.Inset(canvas.Padding)
	c.DrawInline(&line, canvas.Heading.WithColor(canvas.Bright), address)
	widget.DrawCaret(c, canvas.CutLeft(&line, 1))
}
