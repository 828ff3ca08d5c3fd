package join

import (
	"image"
	"strings"

	"altair/assets"
	"altair/net/invite"
	"altair/render/sound/cue"
	"altair/ui/internal/canvas"
	"altair/ui/internal/input"
	"altair/ui/internal/widget"
)

const codeLength, longestTarget = 10, 64

// codeBox takes an invite code or an address. It is typed, pasted, or picked out on the screen's keys.
type codeBox struct {
	line    image.Rectangle
	keys    widget.Keyboard
	target  widget.Field
	picking bool // the pad works the screen's keys, and nothing else
	problem error
}

func newCodeBox() codeBox {
	return codeBox{keys: widget.CodeKeyboard("Join"), target: widget.Field{Limit: longestTarget}}
}

// update takes all typing, wherever the focus is, and reports whether the text changed.
func (b *codeBox) update(in *input.State, sounds cue.Player) (outcome widget.Outcome, changed bool) {
	before, problem := b.target.Text, b.takePaste(in)
	pressed, onPad := in.Pressed, in.OnPad
	if b.picking = b.picking && onPad; b.picking {
		outcome = b.keys.Update(in, &b.target, sounds)
		in.Swallow()
	} else {
		// The keys get only clicks and typing. Every other press is left for the rest of the screen.
		in.Pressed, in.OnPad = pressed&input.Of(input.Click), false
		outcome = b.keys.Update(in, &b.target, sounds)
		in.Pressed, in.OnPad = pressed, onPad
		in.Typing()
	}
	if b.picking && outcome == widget.Abandoned {
		b.picking, outcome = false, widget.Editing
	}
	if changed = b.target.Text != before; changed || problem != nil {
		b.problem = problem
	}
	return outcome, changed
}

// takePaste replaces the text with the code in a message. A slow frame can bring several typed
// characters at once, so only what is whole in itself counts as pasted.
func (b *codeBox) takePaste(in *input.State) error {
	if len(in.Text) < codeLength {
		return nil
	}
	message := string(in.Text)
	if target, err := invite.FindTarget(message); err == nil {
		b.target.Text, in.Text = "", []rune(target.String())
	} else if _, isCode := codeCharacters(message); !isCode && strings.Contains(message, " ") {
		in.Text = nil
		return err
	}
	return nil
}

// codeCharacters is typed text as the characters of a code. It reports false for what can only be
// an address.
func codeCharacters(typed string) ([]rune, bool) {
	plain := invite.Normalise(typed)
	characters := []rune(strings.NewReplacer(" ", "", "-", "").Replace(strings.ToUpper(plain)))
	// Normalise drops the last dot of "192.", which may as well end a whole code.
	dotted := strings.ContainsAny(plain, ".:[") || len(characters) < codeLength && strings.ContainsAny(typed, ".:[")
	return characters, len(characters) <= codeLength && !dotted
}

func (b *codeBox) draw(c *canvas.Canvas, focused, hidden bool) {
	characters, isCode := codeCharacters(b.target.Text)
	if !isCode {
		characters = []rune(b.target.Text)
	}
	if hidden {
		characters = []rune(strings.Repeat("*", len(characters)))
	}
	if focused {
		c.Corners(b.line.Inset(-3), canvas.Gold)
	}
	if isCode {
		b.drawCode(c, characters, focused)
	} else {
		b.drawAddress(c, string(characters))
	}
	b.keys.Draw(c)
}

func (b *codeBox) drawCode(c *canvas.Canvas, characters []rune, focused bool) {
	const cells, hyphen, gap = codeLength + 1, codeLength / 2, 2
	c.Text(canvas.Column(b.line, hyphen, cells, gap), canvas.Code.In(canvas.Muted).Centred(), "-")
	for i := range codeLength {
		cell, rim := canvas.Column(b.line, i+i/hyphen, cells, gap), assets.Night[3]
		next := focused && i == len(characters)
		if b.problem != nil {
			rim = assets.Blood[2]
		} else if next {
			rim = canvas.Gold
		}
		c.Plate(cell, canvas.Dark, rim)
		if i < len(characters) {
			c.Text(cell, canvas.Code.In(canvas.Bright).Centred(), string(characters[i]))
		} else if next {
			widget.Caret(c, canvas.Centred(cell, 10, 2).Add(image.Pt(0, 9)))
		}
	}
}

func (b *codeBox) drawAddress(c *canvas.Canvas, address string) {
	c.Plate(b.line, canvas.Dark, canvas.Gold)
	line, style := b.line.Inset(canvas.Padding), canvas.Heading.In(canvas.Bright)
	if c.Measure(style.Font, address) >= line.Dx() {
		style.Font = canvas.Body
	}
	c.Flow(&line, style, address)
	widget.Caret(c, canvas.CutLeft(&line, 1))
}
