package tcpsignal

import (
	"context"
	"io"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"altair/net/internal/fakenet"
)

func TestOnlyAStalledConnectionIsReplaced(t *testing.T) {
	for _, c := range []struct {
		name           string
		sends, answers bool
		calls          int32
	}{{"idle", false, false, 1}, {"answered", true, true, 1}, {"unanswered", true, false, 2}} {
		synctest.Test(t, func(t *testing.T) {
			var streams fakenet.Streams
			var calls atomic.Int32
			listener := streams.Listen("host:1")
			context.AfterFunc(t.Context(), func() { listener.Close() })
			go func() {
				for conn, err := listener.Accept(); err == nil; conn, err = listener.Accept() {
					calls.Add(1)
					go func() {
						_, _ = conn.Write(encodeFrame([]byte(magic)))
						if c.answers {
							_, _ = io.Copy(conn, conn)
						}
						_, _ = io.Copy(io.Discard, conn)
					}()
				}
			}()
			pool := NewPool(t.Context(), Config{Dial: streams.Dial, MaxMessage: 10, Ready: func() {}, Receive: func([]byte) bool { return true }})
			for range 10 {
				if pool.Connect("host:1"); c.sends {
					pool.Broadcast([]byte("seek"))
				}
				time.Sleep(400 * time.Millisecond)
			}
			if calls.Load() != c.calls {
				t.Errorf("%s: %d calls in 4 s, want %d", c.name, calls.Load(), c.calls)
			}
		})
	}
}
