//go:build e2e && linux

package ui

import (
	"fmt"
	"os/exec"
	"runtime"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"golang.org/x/sys/unix"

	"altair/data"
	"altair/data/fixed"
	"altair/game/bot"
	"altair/game/world"
	"altair/net/live"
	"altair/net/voice"
	"altair/render/sound"
	"altair/render/sound/mic"
	"altair/ui/internal/config"
)

// lateFightVariable, in the environment, asks for a fight by its game type and window, as in "horde 960x540".
const lateFightVariable = "ALTAIR_LATE_FIGHT"

const (
	lateFightAt    = 19*fixed.Minute + 30*fixed.Second
	lateFightLead  = 6 * fixed.Second // for the horde to close in
	measuredFrames = 60
)

// lateFight is the real window on a real session, whose horde is kept full. It prints a line for each
// frame that it measures.
type lateFight struct {
	*app
	measured int
}

func showLateFight(asked string) error {
	var key string
	var width, height int
	if _, err := fmt.Sscanf(asked, "%s %dx%d", &key, &width, &height); err != nil {
		return err
	}
	rules, err := data.Load(nil)
	if err != nil {
		return err
	}
	mode, err := rules.FindMode(key)
	if err != nil {
		return err
	}
	settings := world.DefaultSettings(rules, mode)
	settings.Seed, settings.StartAt, settings.Invulnerable, settings.Bots = 1, lateFightAt-lateFightLead, true, true
	if rules.Modes[mode].HasSwarm() {
		settings.StartAt -= 2 * lateFightLead // a swarm is slow
	}
	player := world.Player{Key: world.Key{1}, Name: world.Name{'A', 'n', 'n'}}
	game := live.PlayOffline(live.Options{Rules: rules, Settings: settings, Players: []world.Player{player}, Bot: true})

	chat := voice.NewChat()
	a := &app{
		Config:  Config{Rules: rules, Begin: game, Settings: config.Defaults(), Chat: chat},
		speaker: sound.Open(exec.Command("false"), chat), microphone: mic.New(voice.SampleRate, chat.Capture),
	}
	if err := a.load(); err != nil {
		return err
	}
	a.applySettings()
	ebiten.SetWindowSize(width, height)
	return ebiten.RunGame(&lateFight{app: a})
}

func (f *lateFight) Update() error {
	if f.measured >= measuredFrames {
		return ebiten.Termination
	}
	f.Begin.WithConfirmedWorld(func(w *world.World) {
		if w.InRun() && !w.Mode().HasSwarm() { // a swarm keeps itself full
			(&bot.Simulation{World: w}).FillHorde(w.HordeCount() + w.RemainingEnemyCapacity())
		}
	})
	return f.app.Update()
}

// Draw counts the time of its own thread, since drawing in software takes the processors from it.
func (f *lateFight) Draw(window *ebiten.Image) {
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	began := threadTime()
	f.app.Draw(window)
	took := threadTime() - began
	if w := f.worldInPlay(); w != nil && w.Run.Clock >= lateFightAt {
		f.measured++
		fmt.Printf("cpu=%d horde=%d\n", took.Microseconds(), w.HordeCount())
	}
}

func threadTime() time.Duration {
	var now unix.Timespec
	_ = unix.ClockGettime(unix.CLOCK_THREAD_CPUTIME_ID, &now) // fails only for an unknown clock
	return time.Duration(now.Nano())
}
