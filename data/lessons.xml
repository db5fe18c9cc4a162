<?xml version="1.0" encoding="UTF-8"?>
<!-- Each step is a game against the master, played to its end. The solver checks every move.
     An id is stored with the user's progress, and must not change. -->
<lessons>
  <lesson id="roles">
    <title>Short and Cut</title>
    <summary>One joins, the other parts</summary>
    <step>
      <task>You are Short, and want a blue route from s to t. Click the grey edge that completes it.</task>
      <moral>Joined! A blue edge is yours for good: Cut can never remove it.</moral>
      <game>
        vertex s 0 1
        vertex a 1 0
        vertex b 2 0
        vertex c 1.5 2
        vertex t 3 1
        edge s a
        edge a b
        edge b t
        edge s c
        edge c t
        setup short 1 3
        setup cut 5
        player cut master
      </game>
    </step>
    <step>
      <task>Now you are Cut, and want to leave no route at all. One edge holds this board together. Cut it.</task>
      <moral>Parted! Every game ends in one of these two ways, so there are no draws.</moral>
      <game>
        vertex s 0 1
        vertex a 1 0
        vertex b 1 2
        vertex c 2 1
        vertex d 3.4 1
        vertex e 4.4 0
        vertex f 4.4 2
        vertex t 5.4 1
        edge s a
        edge s b
        edge a c
        edge b c
        edge c d
        edge d e
        edge d f
        edge e t
        edge f t
        setup short 1 3 6 8
        first cut
        player short master
      </game>
    </step>
  </lesson>
  <lesson id="double-threat">
    <title>The Double Threat</title>
    <summary>Your opponent can answer only one</summary>
    <step>
      <task>You are Short. Find the edge after which you threaten to finish in two different ways. Then finish.</task>
      <moral>Cut could stop only one of the two. Every forced win comes down to a double threat.</moral>
      <game>
        vertex s 0 1
        vertex a 1.2 1
        vertex b 2.4 0
        vertex c 2.4 2
        vertex t 3.6 1
        edge s a
        edge a b
        edge a c
        edge b t
        edge c t
        setup short 4 5
        player cut master
      </game>
    </step>
    <step>
      <task>You are Cut. Leave two edges that Short would both need, and then take the one that is left.</task>
      <moral>Short could save only one of the two.</moral>
      <game>
        vertex s 0 1
        vertex a 1 0
        vertex b 2 0
        vertex c 1.5 2
        vertex t 3 1
        edge s a
        edge a b
        edge b t
        edge s c
        edge c t
        setup short 2 4
        first cut
        player short master
      </game>
    </step>
  </lesson>
  <lesson id="series-parallel">
    <title>Series and Parallel</title>
    <summary>Which edges are safe, and which are not</summary>
    <step>
      <task>Two edges side by side are as good as claimed: if Cut takes one, Short takes the other. So spend your move where it is needed.</task>
      <moral>Parallel edges look after each other. Only the single edge was urgent.</moral>
      <game>
        vertex s 0 0
        vertex a 1 0
        vertex b 2 0
        vertex t 3 0
        edge s a
        edge s a
        edge a b
        edge b t
        edge b t
        player cut master
      </game>
    </step>
    <step>
      <task>Two edges in a row are as good as cut: if Short takes one, Cut takes the other. You are Cut. Which route is the real danger?</task>
      <moral>Edges in series fall together. Only the route with a single weak spot was urgent.</moral>
      <game>
        vertex s 0 1
        vertex a 1.5 0
        vertex b 1 1
        vertex c 2 1
        vertex d 1.5 2
        vertex t 3 1
        edge s a
        edge a t
        edge s b
        edge s b
        edge b c
        edge c t
        edge c t
        edge s d
        edge d t
        first cut
        player short master
      </game>
    </step>
  </lesson>
  <lesson id="two-trees">
    <title>Two Trees</title>
    <summary>The strategy that never fails</summary>
    <step show="proof">
      <task>With the edge marked 1, the solid edges form a tree that reaches every vertex, and so do the dashed ones. Claim it: a blue edge serves both trees. Mend each break like this, until you win.</task>
      <moral>Each repair leaves two whole trees on fewer vertices, until s and t are one. That is Lehman’s strategy.</moral>
      <game>
        vertex s 0 1
        vertex a 1.2 0
        vertex b 1.2 2
        vertex c 2 1
        vertex d 2.8 0
        vertex e 2.8 2
        vertex t 4 1
        edge s a
        edge s b
        edge s c
        edge a c
        edge b c
        edge a d
        edge b e
        edge c d
        edge c e
        edge d t
        edge e t
        edge c t
        first cut
        player cut master
      </game>
    </step>
    <step show="proof">
      <task>Here you start, and each tree lacks the edge marked 1. Your first move makes both whole. Point at any tree edge to see the reply to its loss.</task>
      <moral>With Cut to move, Short can force a win exactly when there are two such trees. Hint finds them on any board.</moral>
      <game>
        vertex s 0 1
        vertex a 1.2 0
        vertex b 1.2 2
        vertex c 2 1
        vertex d 2.8 0
        vertex e 2.8 2
        vertex t 4 1
        edge s a
        edge s b
        edge s c
        edge a c
        edge b c
        edge a d
        edge b e
        edge c d
        edge c e
        edge d t
        edge e t
        player cut master
      </game>
    </step>
  </lesson>
  <lesson id="dual">
    <title>Cut’s Own Board</title>
    <summary>A cut is a route too</summary>
    <step show="dual">
      <task>You are Cut. Each dotted line crosses one edge, and cutting the edge claims the line. Click lines to join the two orange rails.</task>
      <moral>Your route from rail to rail is a wall between s and t. Cut plays Short’s game, on the dual board.</moral>
      <game>
        vertex s 0 1
        vertex a 1.5 0
        vertex b 1.5 2
        vertex t 3 1
        edge s a
        edge s b
        edge a b
        edge a t
        edge b t
        first cut
        player short master
      </game>
    </step>
    <step show="dual">
      <task>Think like Short. Any first move wins here; after that, answer each attack on your own board, until the rails are joined.</task>
      <moral>Edges in series on one board are parallel on the other. All that holds for Short holds for Cut there.</moral>
      <game>
        vertex s 0 1
        vertex a 1.2 0
        vertex b 1.2 2
        vertex c 2 1
        vertex d 2.8 0
        vertex e 2.8 2
        vertex t 4 1
        edge s a
        edge s b
        edge s c
        edge a c
        edge b c
        edge a d
        edge b e
        edge c d
        edge c e
        edge d t
        edge e t
        first cut
        player short master
      </game>
    </step>
  </lesson>
  <lesson id="bridg-it">
    <title>Bridg-It</title>
    <summary>The board game of 1960</summary>
    <step>
      <task>You are Short, and join left to right. Cut joins top to bottom, on a board of the very same shape. Any first move wins; after that, mend each break.</task>
      <moral>Since both boards are alike, neither side is favoured, and the first move decides.</moral>
      <game>
        vertex a1 0 0
        vertex b1 1 0
        vertex c1 2 0
        vertex d1 3 0
        vertex s 0 1
        vertex b2 1 1
        vertex c2 2 1
        vertex t 3 1
        vertex a3 0 2
        vertex b3 1 2
        vertex c3 2 2
        vertex d3 3 2
        edge a1 b1
        edge b1 c1
        edge c1 d1
        edge b1 b2
        edge c1 c2
        edge s b2
        edge b2 c2
        edge c2 t
        edge b2 b3
        edge c2 c3
        edge a3 b3
        edge b3 c3
        edge c3 d3
        edge a1 s 0
        edge s a3 0
        edge d1 t 0
        edge t d3 0
        setup short 14 15 16 17
        player cut master
      </game>
    </step>
    <step show="proof">
      <task>A larger board needs no new idea. Follow the two trees, and claim the edge marked 1 each time.</task>
      <moral>This wins Bridg-It of any size for whoever starts.</moral>
      <game>
        vertex a1 0 0
        vertex b1 1 0
        vertex c1 2 0
        vertex d1 3 0
        vertex e1 4 0
        vertex s 0 1
        vertex b2 1 1
        vertex c2 2 1
        vertex d2 3 1
        vertex t 4 1
        vertex a3 0 2
        vertex b3 1 2
        vertex c3 2 2
        vertex d3 3 2
        vertex e3 4 2
        vertex a4 0 3
        vertex b4 1 3
        vertex c4 2 3
        vertex d4 3 3
        vertex e4 4 3
        edge a1 b1
        edge b1 c1
        edge c1 d1
        edge d1 e1
        edge b1 b2
        edge c1 c2
        edge d1 d2
        edge s b2
        edge b2 c2
        edge c2 d2
        edge d2 t
        edge b2 b3
        edge c2 c3
        edge d2 d3
        edge a3 b3
        edge b3 c3
        edge c3 d3
        edge d3 e3
        edge b3 b4
        edge c3 c4
        edge d3 d4
        edge a4 b4
        edge b4 c4
        edge c4 d4
        edge d4 e4
        edge a1 s 0
        edge s a3 0
        edge a3 a4 0
        edge e1 t 0
        edge t e3 0
        edge e3 e4 0
        setup short 26 27 28 29 30 31
        player cut master
      </game>
    </step>
  </lesson>
  <lesson id="weights">
    <title>Weights</title>
    <summary>Join cheaply</summary>
    <step>
      <task>Now each edge has a price, and Short pays for the route. The cheapest edge is tempting, but first make sure that you get through at all.</task>
      <moral>The connection comes first. Then Cut took the cheap edge of the pair, and left you the other.</moral>
      <game>
        vertex s 0 0
        vertex a 1.3 0
        vertex t 2.6 0
        edge s a 1
        edge s a 4
        edge a t 6
        rules weighted
        player cut master
      </game>
    </step>
    <step>
      <task>Here every first move gets you through, but they differ in price. Find the way to the lowest cost that Cut cannot prevent.</task>
      <moral>Against best play this board costs 9, though its cheapest route costs 5. No efficient strategy is known for the weighted game. Shannon solves small boards by search, and bounds the cost on large ones.</moral>
      <game>
        vertex s 0 1
        vertex a 1.5 0
        vertex b 1.5 2
        vertex t 3 1
        edge s a 2
        edge s b 3
        edge a b 1
        edge a t 7
        edge b t 2
        rules weighted
        player cut master
      </game>
    </step>
  </lesson>
  <lesson id="dead-and-safe">
    <title>Dead and Safe</title>
    <summary>See only the part of a board that matters</summary>
    <step show="parts">
      <task>No route from s to t needs a faded edge, so a move there is wasted. You are Cut. Ignore the dead edges, and find the one that counts.</task>
      <moral>Each cut made more edges dead. Strong players look only at what is left.</moral>
      <game>
        vertex s 0 1
        vertex a 1.5 0
        vertex b 1.5 1.6
        vertex t 3 1
        vertex c 0.9 2.7
        vertex d 2.1 2.7
        vertex e 3.9 0.3
        vertex f 3.9 1.7
        edge s a
        edge a t
        edge a t
        edge s b
        edge b t
        edge b c
        edge b d
        edge c d
        edge t e
        edge t f
        edge e f
        first cut
        player short master
      </game>
    </step>
    <step show="parts">
      <task>You are Short. Inside a shaded group you can answer every cut, so read each group as one vertex. Join the two, and then mend each break.</task>
      <moral>A safe group needs no move until Cut attacks it. The view Dead and Safe shows these parts on any board.</moral>
      <game>
        vertex s 0 1
        vertex a 1.6 0
        vertex b 1.6 2
        vertex c 1 1
        vertex t 4.8 1
        vertex d 3.2 0
        vertex e 3.2 2
        vertex f 3.8 1
        edge s a
        edge s b
        edge s c
        edge a b
        edge a c
        edge b c
        edge a d
        edge t d
        edge t e
        edge t f
        edge d e
        edge d f
        edge e f
        player cut master
      </game>
    </step>
  </lesson>
</lessons>
