// Package screentest gives the tests of screens a real client, playing offline from a temporary folder.
package screentest

import (
	"runtime"
	"testing"
	"time"

	"altair/data"
	"altair/game/world"
	"altair/net/sessionrunner"
	"altair/ui/internal/client"
	"altair/ui/internal/devices"
	"altair/ui/internal/menu"
	"altair/ui/internal/save"
	"altair/ui/internal/sessionui"
)

// Verbatim is the text that menutest.CheckText should expect untranslated.
const Verbatim = "Ann Bo"

// NewClient is a new player called Ann.
func NewClient(t testing.TB) *client.Client {
	folder, rules := save.Folder(t.TempDir()), data.BuiltIn()
	c := client.Open(client.Options{Folder: folder, Game: sessionrunner.Options{Rules: rules, Settings: world.DefaultSettings(rules, 0)}})
	c.Player.Profile.SaveName(world.Name{'A', 'n', 'n'}) // couch players are named after the first
	c.ReloadProfile()
	t.Cleanup(c.Close)
	return c
}

// NewSession starts a run. The session's world and status are copies that nothing updates, so a test may edit them.
func NewSession(t testing.TB, ctx *menu.Context, mode data.ModeID, couchPlayers int) *sessionui.Session {
	c := NewClient(t)
	if err := c.PlayCustom(world.DefaultSettings(c.Rules, mode), 0); err != nil {
		t.Fatal(err)
	}
	for range couchPlayers {
		c.AddCouchPlayer(client.FirstFree)
	}
	for c.Phase() != client.InRun || len(c.Session().Players()) <= couchPlayers {
		c.Update(time.Now())
		runtime.Gosched()
	}
	c.Player.Send(world.Command{Kind: world.VotePause, Value: 1}) // pause, to save CPU time
	d := devices.New(ctx, c.AddCouchPlayer)
	*d.ReaderFor(c.Player) = *ctx.Keys // for the same prompts
	return sessionui.New(ctx, c.Session(), d, &c.Settings, c.ChangeSettings)
}

// Await refreshes a session's view, which undoes a test's edits, until the confirmed world meets a condition.
func Await(t testing.TB, session *sessionui.Session, holds func(*world.World) bool) {
	t.Helper()
	for deadline := time.Now().Add(time.Minute); !holds(session.FrameView().Confirmed); time.Sleep(time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatal("the world never met the condition")
		}
	}
}
