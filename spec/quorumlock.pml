/*
 * Two clients want one exclusive lock, on nodes that lose their data. docs/model.md says what is
 * checked and what is left out. -DNO_<RULE> takes a rule out.
 *
 * Each d_step is one thing that can happen, and Spin tries them in every order. A command that is
 * slow, lost or refused is a step that is taken late or never. Sets of nodes are bit masks.
 */

#ifndef NODES
#define NODES 1    /* 1 or 3 */
#endif
#ifndef TRIES
#define TRIES 2    /* votes, by both clients together */
#endif
#ifndef RENEWALS
#define RENEWALS 1
#endif
#ifndef LOSSES
#define LOSSES 1   /* each strikes any set of nodes at once */
#endif
#ifndef CUTS
#define CUTS 1     /* clients that may be cut off, from any nodes and any number of times */
#endif
#ifndef SNAPSHOTS
#define SNAPSHOTS 1 /* 0 leaves only flushes and empty restarts */
#endif
#ifndef FRESH
#define FRESH 1    /* 0 begins with a group that is founded already */
#endif

#if NODES != 1 && NODES != 3
#error NODES must be 1 or 3
#endif

#define ALL ((1 << NODES) - 1)
#define MAJORITY (NODES / 2 + 1)
#define size(set) (((set) & 1) + ((set) >> 1 & 1) + ((set) >> 2 & 1))
#define within(part, set) (((part) & ~(set)) == 0)
#define add(set, more) set = set | (more)
#define drop(set, less) set = set & ~(less)
#define raise(value, to) value = ((to) > value -> (to) : value)

/* ---- The nodes ---- */

byte blank = FRESH * ALL;   /* no marker */
byte suspect = FRESH * ALL;
byte restarted;
byte charter;               /* some charter has the node's present nonce */
byte mark[NODES], base[NODES], tokenFloor[NODES];
byte flushed;               /* the latest loss was a flush */

/* ---- The clients ---- */

mtype = { New, Idle, Voting, Storing, Holding, Renewing, Flush, Restart, Snapshot, OldSnapshot };

typedef Client {
  mtype state = New;
  byte keys;        /* nodes that have its lock */
  byte owes;        /* nodes whose roll call waits for its answer */
  byte refused;     /* nodes that did not take its lock back */
  byte sawRestart;  /* nodes that it knew before they restarted */
  bool unreliable;  /* it is one of the CUTS */

  byte yes;         /* the vote's yeses; for a holder, those of its latest grant or renewal */
  byte trustedYes, restartedYes, discounted;
  byte kept;        /* the yeses of a second ballot or a renewal */
  byte trustedKept;
  bool outranked;   /* the second ballot met a mark that reaches its token */
  byte token, highest, highestMark;

  byte lostSinceLease, lostSinceBallot;  /* nodes that lost data after these began */

  /* For the properties. */
  byte wiped;       /* nodes that lost data after their yes */
  byte missed;      /* nodes whose loss it was cut off from */
  byte byFlush;     /* those of `wiped` that were flushed */
  byte usurped;     /* nodes that gave its lock to the other client since their last loss */
  bool refounded;   /* the group was founded anew during its lease */
  bool overlooked;  /* and the founder had no answer from a node that has a marker */
  bool wasExcused;  /* before a renewal of this lock */
  byte lastToken;
  bool lastTokenLost  /* it was cut off from a node that may have lost that token */
};
Client client[2];

byte tries, renewals, losses, clock;
hidden byte i, j, exclusion, token_order, reclaim_rule, goal;

#define me client[c]
#define other client[1 - c]
#define node (1 << n)
#define holds(x) (x.state == Holding || x.state == Renewing)
#define hasLease(x) (x.state != New && x.state != Idle)
#define taken (client[0].keys | client[1].keys)
#define rollOpen (client[0].owes | client[1].owes)

/* A run ends once no property can fail any more. */
#define isTrying(x) (x.state == Voting || x.state == Storing)
#define matters (tries < TRIES || isTrying(client[0]) || isTrying(client[1]) || \
  client[0].usurped || client[1].usurped)

/* ---- The rules that are one expression ---- */

#ifdef NO_MAJORITY
#define NEEDED 1
#else
#define NEEDED MAJORITY
#endif

#ifdef NO_SUSPICION
#define isSuspect false
#else
#define isSuspect (suspect & node)
#endif

/* rules/tally.ts */
#ifdef NO_RESTART_WAIT
#define inRestartWait false
#else
#define inRestartWait (size(me.restartedYes) * 2 >= NODES)
#endif
#define won (size(me.trustedYes) >= NEEDED || \
  (me.yes == ALL && !me.discounted && !inRestartWait))

/* quorum/restart-detector.ts */
#ifdef NO_RESTART_MEMORY
#define knownRestarts 0
#else
#define knownRestarts me.sawRestart
#endif

/* check_voter in batch.lua */
#ifdef NO_ROLL_CALL
#define mayVote true
#else
#define mayVote (!(rollOpen & node))
#endif

/* quorum/founding.ts */
#ifdef NO_BLANK_MAJORITY
#define looksNew(set) (set & blank)
#else
#define looksNew(set) (size(set) >= MAJORITY && within(set, blank))
#endif

/* verbs.reclaim in verbs.lua */
#ifdef NO_BASE
#define votedSinceLoss false
#else
#define votedSinceLoss (mark[n] > base[n])
#endif

/* rules/tokens.ts */
#ifdef NO_MARK_AGE
#define marksAreYoung false
#else
#define marksAreYoung (me.yes & me.lostSinceLease & ~me.wiped)
#endif
#ifdef NO_MARKS
#define tokenStands true
#else
#define tokenStands (me.token > me.highestMark && !marksAreYoung)
#endif

/* The second ballot is tallied like a vote, and its token must exceed the marks that it meets. */
#ifdef NO_STORE_TRUST
#define storedOnEnough (size(me.kept) >= NEEDED)
#else
#define storedOnEnough (size(me.kept & me.trustedKept) >= NEEDED || me.kept == ALL)
#endif
#ifdef NO_STORE_MARKS
#define stored storedOnEnough
#else
#define stored (storedOnEnough && !me.outranked)
#endif

/* ---- The properties: docs/safety.md ---- */

/* -DSTRICT=<name> takes away one of the excuses that docs/model.md lists as edges. */
#define RECLAIMS 1
#define RENEWED 2
#define FOUNDING 3
#ifndef STRICT
#define STRICT 0
#endif

#define allWiped(x) within(x.yes, x.wiped)
#define cutOff(x) (NODES - size(x.yes & ~x.missed) >= MAJORITY)
#define excused(x) (x.wasExcused || \
  (allWiped(x) && cutOff(x) && (x.yes & x.byFlush)) || (x.refounded && (x.yes & x.missed)))

/* Without -DCLOCK the clients' clocks are of no use at all. With it they agree exactly. */
#ifdef CLOCK
#define needsClock false
#else
#define needsClock other.lastTokenLost
#endif
#define tokenExcused (allWiped(me) || (me.refounded && excused(me)) || me.overlooked || \
  needsClock)

inline checkGrant() {
  exclusion = !holds(other) || excused(me) || excused(other);
  assert(exclusion);
  token_order = me.token > other.lastToken || tokenExcused;
  assert(token_order);
  me.lastToken = me.token;
  me.lastTokenLost = me.missed != 0;
  if
  :: holds(other) -> add(other.usurped, me.yes & ~me.wiped)
  :: else
  fi
}

inline miss(x, set) {
  x.missed = (hasLease(x) -> x.missed | (set) : 0);
  x.lastTokenLost = x.lastTokenLost || ((set) && x.lastToken)
}

/* -DGOAL=<name> fails an assertion when that is reached, which shows that it can be. */
#define GRANT 1
#define RECLAIM 2
#define ROLL_CALL 3
#ifndef GOAL
#define GOAL 0
#endif
inline reach(name, condition) {
  goal = GOAL == name && (condition);
  assert(!goal)
}

/* ---- What a client does ---- */

inline propose() {
#ifdef CLOCK
  clock++;
  raise(me.highest, clock - 1);
#endif
  me.highest++;
  me.token = me.highest;
  printf("client %d proposes token %d\n", c, me.token)
}

inline endBallot() {
  me.trustedYes = 0; me.restartedYes = 0; me.discounted = 0;
  me.kept = 0; me.trustedKept = 0; me.outranked = false;
  me.highestMark = 0; me.lostSinceBallot = 0
}

inline grant() {
  drop(me.yes, me.discounted);
  printf("client %d is granted token %d by nodes %d\n", c, me.token, me.yes);
  checkGrant();
  reach(GRANT, other.lastToken);
  me.state = Holding;
  endBallot()
}

/* The client learns of the node's loss: `standing` in quorum/ballot.ts. */
inline notice() {
#ifndef NO_DISCOUNT
  if
  :: isTrying(me) -> add(me.discounted, node); drop(me.trustedYes, node)
  :: else
  fi;
  drop(me.kept, me.lostSinceBallot & node);
#endif
  skip
}

/* roll.answer in roll.lua, and the floor in probe.lua. */
inline answer(k) {
  printf("client %d answers the roll call of node %d\n", c, k);
#ifndef NO_FLOOR
  raise(tokenFloor[k], me.highest);
#endif
  drop(me.owes, 1 << k);
  drop(me.refused, 1 << k);
  reach(ROLL_CALL, holds(me) && other.state != New && !rollOpen)
}

/*
 * The probes have shown that these nodes were blank at one moment, and no other node has answered.
 * A restart that the client saw rules a first start out, unless a flush has followed it.
 */
#define mayFound(set) (me.state != New && looksNew(set) && \
  !within(set, charter) && !(knownRestarts & set & ~flushed))
inline found(set) {
  printf("client %d makes a charter of nodes %d\n", c, set);
  add(charter, set);
  if
  :: size(set) >= MAJORITY && within(set, blank) && !(me.sawRestart & set & ~flushed) ->
    for (i : 0 .. 1) {
      client[i].refounded = hasLease(client[i]) && losses > 0 &&
        !(STRICT == FOUNDING && holds(client[i]) && (set & ~client[i].missed));
      raise(client[i].overlooked, client[i].refounded && blank != ALL)
    }
  :: else
  fi
}

/* The renewal is won. It counts from when it was sent, and settles the refused reclaims. */
inline renewed() {
  printf("client %d has renewed on nodes %d\n", c, me.kept);
  me.wasExcused = STRICT != RENEWED && excused(me);
  me.state = Holding;
  me.yes = me.kept;
  me.lostSinceLease = me.lostSinceBallot;
  me.wiped = me.wiped & me.lostSinceBallot;
  me.byFlush = me.byFlush & me.lostSinceBallot;
  me.missed = me.missed & me.lostSinceBallot;
  endBallot();
  for (i : 0 .. NODES - 1) {
    if
    :: me.refused & 1 << i -> answer(i)
    :: else
    fi
  }
}

proctype Caller(byte c) provided (matters) {
  do
  /* It joins every roll before its first vote. The clients are alike, so client 0 is first. */
  :: d_step { !hasLease(me) && tries < TRIES && (c == 0 || tries > 0) ->
      tries++; me.state = Voting; propose() }
  :: d_step { me.state == Voting && won && tokenStands -> grant() }
  :: d_step { me.state == Voting && won && !tokenStands ->
      me.state = Storing; me.lostSinceBallot = 0;
      raise(me.highest, me.highestMark); me.highestMark = 0; propose() }
  :: d_step { me.state == Storing && won && stored -> grant() }

  :: d_step { me.state == Holding && renewals < RENEWALS ->
      printf("client %d sends a renewal\n", c);
      renewals++; me.state = Renewing }
  :: d_step { me.state == Renewing && size(me.kept) >= NEEDED -> renewed(); skip }
  /* The same, and the nodes that lack the lock are repaired. */
  :: d_step { me.state == Renewing && size(me.kept) >= NEEDED ->
      add(me.keys, ALL & ~taken); renewed(); skip }

  /* It releases, rolls back, is told that the lock is lost, or lets the lease run out. */
  :: d_step { hasLease(me) ->
      printf("client %d ends its lease\n", c);
      me.state = Idle; endBallot();
      me.keys = 0; me.refused = 0; me.yes = 0; me.token = 0; me.lostSinceLease = 0;
      me.wiped = 0; me.byFlush = 0; me.missed = 0; me.usurped = 0;
      me.refounded = false; me.overlooked = false; me.wasExcused = false }

  :: d_step { mayFound(ALL) -> found(ALL) }
#if NODES == 3
  :: d_step { mayFound(3) -> found(3) }
  :: d_step { mayFound(5) -> found(5) }
  :: d_step { mayFound(6) -> found(6) }
#endif
  od
}

/* ---- What a client's commands do on one node ---- */

/* `settle` in probe.lua. It is put off until the first vote, which allows the most foundings. */
inline settle() {
  if
  :: blank & charter & node -> drop(suspect, node); drop(restarted, node)
  :: else
  fi;
  drop(blank, node)
}

/* `classify` in rules/trust.ts. */
inline count() {
  add(me.yes, node);
  if
  :: (restarted | knownRestarts) & node -> add(me.restartedYes, node)
  :: !((restarted | knownRestarts) & node) && !isSuspect -> add(me.trustedYes, node)
  :: else
  fi
}

#define mayReclaim (holds(me) && ((me.keys & node) || (!(taken & node) && !votedSinceLoss)))

proctype Link(byte c; byte n) provided (matters) {
  do
  /* The vote. It may reach a slow node after it is won. */
  :: d_step { hasLease(me) && !((me.yes | taken) & node) && mayVote ->
      printf("node %d says yes to client %d\n", n, c);
      settle();
      add(me.keys, node);
      if
      :: isTrying(me) && !(me.discounted & node) ->
        count();
        drop(me.wiped, node); drop(me.byFlush, node); drop(me.missed, node)
      :: else
      fi;
      if
      :: me.state == Voting -> raise(me.highestMark, mark[n]); raise(me.highestMark, tokenFloor[n])
      :: else
      fi;
      raise(mark[n], me.token) }

  :: d_step { me.state == Storing && (me.keys & ~me.kept & node) && mayVote ->
      printf("node %d stores the token of client %d\n", n, c);
      raise(me.outranked, me.token <= mark[n] || me.token <= tokenFloor[n]);
      add(me.kept, node); raise(mark[n], me.token);
      add(me.trustedKept, node & ~(suspect | me.sawRestart)) }
  :: d_step { me.state == Renewing && (me.keys & ~me.kept & node) ->
      printf("node %d renews for client %d\n", n, c);
      add(me.kept, node) }

  /* With no lock to put back, the client answers at once. */
#ifdef NO_RECLAIM
  :: d_step { me.owes & node -> notice(); answer(n) }
#else
  :: d_step { (me.owes & node) && !holds(me) -> notice(); answer(n) }
#endif

  /* A holder reclaims, whether it was on the roll or comes back later. */
  :: d_step { mayReclaim && ((me.owes | me.lostSinceLease) & node) ->
      printf("client %d reclaims on node %d\n", c, n);
      notice();
      reclaim_rule = (me.keys & node) || !(me.usurped & node);
      assert(reclaim_rule);
      reach(RECLAIM, !me.keys && me.wiped == ALL);
      add(me.keys, node);
      if
      :: me.owes & node -> answer(n)
      :: else
      fi }

  /* Any reclaim may be refused: a name can share the mark, or an old key can be in the way. */
  :: d_step { me.state == Holding && (me.owes & ~me.keys & node) ->
      printf("node %d refuses the reclaim of client %d\n", n, c);
#ifdef NO_CONFIRM
      answer(n)
#else
      add(me.refused, node)
#endif
    }
  od
}

/* ---- Faults and time ---- */

inline lose(kind) {
  printf("%e of nodes %d\n", kind, set);
  losses++;
  add(suspect, set);
#ifndef NO_NONCE
  drop(charter, set);
#endif
  if
  :: kind == Flush -> add(flushed, set); drop(restarted, set)
  :: else -> drop(flushed, set); add(restarted, set)
  fi;
  blank = (kind == Flush || kind == Restart -> blank | set : blank);

  for (j : 0 .. NODES - 1) {
    if
    :: set & 1 << j ->
      if
      :: kind == Snapshot
      :: kind == OldSnapshot -> mark[j] = (mark[j] > 0 -> mark[j] - 1 : 0)
      :: else -> mark[j] = 0
      fi;
      base[j] = mark[j]; tokenFloor[j] = mark[j]
    :: else
    fi
  }

  for (j : 0 .. 1) {
    drop(client[j].owes, set); drop(client[j].refused, set);
    drop(client[j].keys, (kind == Snapshot -> 0 : set));
    drop(client[j].usurped, (STRICT == RECLAIMS -> 0 : set));
    if
    :: kind != Flush && client[j].state != New ->
      add(client[j].sawRestart, set); miss(client[j], set)
    :: else
    fi;
    if
    :: hasLease(client[j]) ->
      add(client[j].lostSinceLease, set); add(client[j].wiped, set);
      add(client[j].byFlush, (kind == Flush -> set : 0));
      add(client[j].lostSinceBallot,
        (client[j].state == Storing || client[j].state == Renewing -> set : 0))
    :: else
    fi
  }
  skip
}

/*
 * roll.call in roll.lua. A node does nothing between a loss and this call, so the two are one step.
 * A restart leaves nobody on the roll. After a flush, only an unreliable client can be absent.
 */
inline callRoll() {
  for (k : 0 .. 2 * NODES - 1) {
    if
    :: (set & 1 << k / 2) && client[k % 2].state != New ->
      if
      :: add(client[k % 2].owes, 1 << k / 2)
      :: client[k % 2].unreliable || client[0].unreliable + client[1].unreliable < CUTS ->
        printf("client %d is cut off from node %d\n", k % 2, k / 2);
        client[k % 2].unreliable = true; miss(client[k % 2], 1 << k / 2)
      fi
    :: else
    fi
  }
  k = 0
}

/* The nodes are alike, so the first loss need only strike the first one, two or three. */
#define mayLose (losses < LOSSES && (losses > 0 || (set & (set + 1)) == 0))

proctype Fault(byte set) provided (matters) {
  byte k;
  do
  :: atomic { d_step { mayLose -> lose(Flush) }; callRoll() }
  :: d_step { mayLose -> lose(Restart) }
  :: d_step { mayLose && SNAPSHOTS && !(set & blank) -> lose(Snapshot) }
  :: d_step { mayLose && SNAPSHOTS && !(set & blank) -> lose(OldSnapshot) }
  od
}

/*
 * There is no clock. Each wait after a loss lasts at least a lease, so it can end only when every
 * lease from before that loss has ended or been renewed.
 */
#define waited (ALL & ~(client[0].lostSinceLease | client[1].lostSinceLease))

proctype Time() provided (matters) {
  do
  :: d_step { waited & (suspect | rollOpen | client[0].sawRestart | client[1].sawRestart) ->
      printf("the waits of nodes %d end\n", waited);
      drop(suspect, waited); drop(restarted, waited);
      for (i : 0 .. 1) {
        miss(client[i], client[i].owes & waited);
        drop(client[i].owes, waited); drop(client[i].refused, waited);
        drop(client[i].sawRestart, waited)
      }
      skip }
  od
}

init {
  byte k;
  atomic {
    run Time();
    for (k : 1 .. ALL) { run Fault(k) }
    for (k : 0 .. 2 * NODES - 1) { run Link(k % 2, k / 2) }
    run Caller(0); run Caller(1)
  }
}
