package cli

import (
	"context"
	"errors"
	"fmt"
	"image"
	"strconv"
	"strings"
	"time"

	"altair/game/world"
	"altair/net/voice"
	"altair/ui/internal/i18n"
)

// launchFlags belong to every command that plays.
type launchFlags struct {
	Name     playerName  `placeholder:"NAME" help:"Your name, for this launch."`
	Class    string      `placeholder:"CLASS" help:"Your class for this launch, such as knight."`
	Window   windowSize  `placeholder:"WxH" help:"Size of the window, such as 1280x720."`
	Language languageTag `placeholder:"TAG" help:"Language of the window: en, or en-XA to test translations."`
	timingFlags
}

// timingFlags belong to every command that has a session.
type timingFlags struct {
	For    positiveDuration `placeholder:"30s" help:"Leave this long after launch."`
	Status positiveDuration `default:"1s" help:"Time between status lines."`
}

// withTimeLimit cancels the context when the time is up. A deadline would be reported as a failure.
func (f *timingFlags) withTimeLimit(ctx context.Context) (context.Context, context.CancelFunc) {
	ctx, leave := context.WithCancel(ctx)
	if f.For > 0 {
		timer := time.AfterFunc(time.Duration(f.For), leave)
		context.AfterFunc(ctx, func() { timer.Stop() })
	}
	return ctx, leave
}

// autopilotFlags say who is at the controls.
type autopilotFlags struct {
	Headless bool `help:"Open no window. The player is ready at once, and without --bot stands still and takes the first card."`
	Bot      bool `help:"Let a bot play this seat."`
}

// voiceFlags belong to the commands that begin online.
type voiceFlags struct {
	Voice *voice.Mode `placeholder:"off|push|open" help:"Voice chat for this launch: off, push to talk, or an open microphone. A headless player speaks only with open."`
}

type playerName world.Name

func (n *playerName) UnmarshalText(text []byte) error {
	name, err := world.NewName(string(text))
	*n = playerName(name)
	return err
}

// positiveDuration rejects zero and negative durations.
type positiveDuration time.Duration

func (i *positiveDuration) UnmarshalText(text []byte) error {
	duration, err := time.ParseDuration(string(text))
	if err != nil || duration <= 0 {
		return errors.New("want a positive time with its unit, such as 30s or 100ms")
	}
	*i = positiveDuration(duration)
	return nil
}

type windowSize image.Point

func (s *windowSize) UnmarshalText(text []byte) error {
	const minSize, maxSize = 160, 16384
	width, height, _ := strings.Cut(strings.ToLower(string(text)), "x")
	s.X, _ = strconv.Atoi(width) // text that is not a number gives 0, which is out of range
	s.Y, _ = strconv.Atoi(height)
	if min(s.X, s.Y) < minSize || max(s.X, s.Y) > maxSize {
		return fmt.Errorf("want WIDTHxHEIGHT, each from %d to %d, such as 1280x720", minSize, maxSize)
	}
	return nil
}

type languageTag string

// AfterApply is called by kong if the flag was given.
func (t languageTag) AfterApply() error { return i18n.SetLanguage(string(t)) }
