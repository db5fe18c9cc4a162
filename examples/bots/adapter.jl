# Serves a Julia file's strategies over Shannon's engine protocol: julia adapter.jl FILE
#
# The file defines weighted_short and weighted_cut, or short_strategy and cut_strategy. Each takes a
# GameState and returns an Edge. The types and rules below are supplied unless it has its own.
module Adapter

# Each type, with its fields and their types.
const TYPES = [
    (:Vertex, false, [:id => :Int]),
    (:Edge, true, [:id => :Int, :u => :Vertex, :v => :Vertex, :weight => :Float64, :state => :Symbol]),
    (:GameGraph, false, [:vertices => :(Vector{Vertex}), :edges => :(Vector{Edge}), :s => :Vertex, :t => :Vertex]),
    (:GameState, true, [:graph => :GameGraph, :current_player => :Symbol,
                        :history => :(Vector{Tuple{Symbol,Edge}}), :winner => :(Union{Symbol,Nothing})]),
]

const RULES = [
    :new_game => :(new_game(graph) = GameState(graph, :short, Tuple{Symbol,Edge}[], nothing)),
    :valid_moves => :(valid_moves(state) = filter(edge -> edge.state == :neutral, state.graph.edges)),
    :check_winner => :(check_winner(state) = $(@__MODULE__).find_winner(state.graph)),
    :all_terminals => :(all_terminals(graph) = $(@__MODULE__).all_terminals(graph)),
    :analyze => :(analyze(state; options...) = $(@__MODULE__).analyze(state; options...)),
    :make_move! => :(function make_move!(state, edge)
        edge.state == :neutral || throw(ArgumentError("edge $(edge.id) is taken"))
        edge.state = state.current_player
        push!(state.history, (state.current_player, edge))
        state.current_player = state.current_player == :short ? :cut : :short
        state.winner = check_winner(state)
        return nothing
    end),
]

const COMMANDS = ["protocol_version", "name", "version", "known_command", "list_commands", "quit", "board",
                  "terminal", "edge", "setup", "play", "genmove", "undo", "time_per_move", "compile_time"]

"The ids of the present game's terminals after the first two. A GameGraph has no room for them."
const MORE_TERMINALS = Int[]

all_terminals(graph)::Vector = [graph.s; graph.t; graph.vertices[MORE_TERMINALS]]

function joins(graph, usable::Function)::Bool
    parent = Dict{Int,Int}()
    root(id::Int)::Int = (while haskey(parent, id); id = parent[id] = get(parent, parent[id], parent[id]); end; id)
    for edge in graph.edges
        a, b = root(edge.u.id), root(edge.v.id)
        usable(edge.state) && a != b && (parent[a] = b)
    end
    return all(terminal -> root(terminal.id) == root(graph.s.id), all_terminals(graph))
end

find_winner(graph)::Union{Symbol,Nothing} = joins(graph, ==(:short)) ? :short : joins(graph, !=(:cut)) ? nothing : :cut

const CURRENT_RULES = Ref("classic")

"Asks Shannon's solver. The answer has the fields of `shannon-cli solve --moves --json`."
function analyze(state; seconds::Real = 0.5, rules::AbstractString = CURRENT_RULES[])::NamedTuple
    graph = state.graph
    lines = ["board $rules $(length(graph.vertices)) $(graph.s.id) $(graph.t.id)";
             ["terminal $id" for id in MORE_TERMINALS];
             ["edge $(edge.u.id) $(edge.v.id) $(edge.weight)" for edge in graph.edges];
             ["setup $(edge.state) $i" for (i, edge) in enumerate(graph.edges) if edge.state != :neutral];
             "time_per_move $seconds"; "analyze $(state.current_player)"]
    engine = `$(get(ENV, "SHANNON_CLI", "shannon-cli")) engine`
    answers = filter(!isempty, readlines(pipeline(engine, stdin = IOBuffer(join(lines, "\n")))))
    foreach(answer -> startswith(answer, "?") && error(answer[3:end]), answers)
    return read_json(Meta.parse(last(answers)[3:end]))
end

"Julia's parser reads this JSON as it is: braces, brackets, and `key: value` as a range."
function read_json(code)::Any
    Meta.isexpr(code, :braces) && return (; (Symbol(pair.args[2]) => read_json(pair.args[3]) for pair in code.args)...)
    Meta.isexpr(code, :vect) && return map(read_json, code.args)
    return code == :null ? nothing : code
end

"The name that the head of a definition defines."
name_of(head) = head isa Expr && head.head in (:call, :where, :(::), :curly, :(<:)) ? name_of(head.args[1]) : head

"The file that the argument of include names, if that can be told without running it."
function included(argument, folder::String)::Union{String,Nothing}
    parts = Meta.isexpr(argument, :call) && argument.args[1] == :joinpath ? argument.args[2:end] : [argument]
    path = joinpath(folder, filter(part -> part isa String, parts)...)
    return isfile(path) ? normpath(path) : nothing
end

"Collects the names that the top level of `code` defines, and the files that it includes."
function survey!(names::Set{Any}, code, folder::String)::Nothing
    code isa Expr || return
    if code.head == :struct
        push!(names, name_of(code.args[2]))
    elseif code.head in (:function, :(=))
        push!(names, name_of(code.args[1]))
    elseif code.head == :call && code.args[1] == :include
        path = included(code.args[end], folder)
        path === nothing || path in names || survey_file!(names, path)
    else
        foreach(part -> survey!(names, part, folder), code.args)
    end
    return
end

survey_file!(names::Set{Any}, path::String)::Nothing =
    survey!(push!(names, path), Meta.parseall(read(path, String)), dirname(path))

mentions(type, names::Set{Any})::Bool = type isa Expr ? any(part -> mentions(part, names), type.args) : type in names

"The definitions that the file lacks. A field cannot have a type that the file is yet to define."
function make_prelude(own::Set{Any})::Vector{Expr}
    types = [Expr(:struct, is_mutable, name,
                  Expr(:block, [mentions(type, own) ? field : :($field::$type) for (field, type) in fields]...))
             for (name, is_mutable, fields) in TYPES if !(name in own)]
    return [types; [code for (name, code) in RULES if !(name in own)]]
end

has_strategy(home::Module)::Bool =
    any(name -> isdefined(home, name), (:weighted_short, :weighted_cut, :short_strategy, :cut_strategy))

"Runs the file in Main. If it is wrapped in a module, the prelude goes in there."
function load(path::String)::Nothing
    own = Set{Any}()
    survey_file!(own, path)
    prelude = make_prelude(own)
    is_wrapper(code) = Meta.isexpr(code, :module) && occursin(r"weighted_short|short_strategy|weighted_cut|cut_strategy", string(code))
    if any(is_wrapper, Meta.parseall(read(path, String)).args)
        Base.include(code -> (is_wrapper(code) && prepend!(code.args[3].args, prelude); code), Main, path)
    else
        foreach(code -> Core.eval(Main, code), prelude)
        Base.include(Main, path)
    end
    return
end

function find_home()::Module
    inner = [getfield(Main, name) for name in names(Main, all = true) if isdefined(Main, name)]
    homes = filter(home -> home isa Module && has_strategy(home), [Main; inner])
    isempty(homes) && error("define weighted_short and weighted_cut, or short_strategy and cut_strategy")
    return first(homes)
end

Base.@kwdef mutable struct Session
    home::Module
    state::Any = nothing
    edges::Vector{Any} = []
    owners::Vector{Symbol} = Symbol[]
    history::Vector{Int} = Int[]
    compile_time::Float64 = 0
end

function start_game!(session::Session, rules::AbstractString, n::Int, s::Int, t::Int)::Nothing
    home = session.home
    vertices = [home.Vertex(id) for id in 1:n]
    graph = home.GameGraph(vertices, home.Edge[], vertices[s], vertices[t])
    session.state = home.GameState(graph, :short, Tuple{Symbol,home.Edge}[], nothing)
    CURRENT_RULES[] = rules
    foreach(empty!, (session.edges, session.owners, session.history, MORE_TERMINALS))
    return
end

"Puts right whatever the strategy's own trials did to the state."
function restore!(session::Session, side::Symbol)::Nothing
    state = session.state
    foreach((edge, owner) -> edge.state = owner, session.edges, session.owners)
    append!(empty!(state.graph.edges), session.edges)
    append!(empty!(state.history), [(session.owners[id], session.edges[id]) for id in session.history])
    state.current_player = side
    state.winner = nothing
    return
end

"Julia counts this only from 1.8 on."
function seconds_compiling()::Float64
    isdefined(Base, :cumulative_compile_timing) || return 0
    Base.cumulative_compile_timing(true)
    return Base.cumulative_compile_time_ns()[1] / 1e9
end

function choose!(session::Session, side::Symbol)::Int
    wanted = [Symbol("weighted_", side), Symbol(side, "_strategy")]
    defined = filter(name -> isdefined(session.home, name), CURRENT_RULES[] != "classic" ? wanted : reverse(wanted))
    isempty(defined) && error("neither $(wanted[1]) nor $(wanted[2]) is defined")
    restore!(session, side)
    edge = getfield(session.home, defined[1])(session.state)
    edge isa session.home.Edge || error("$(defined[1]) returned a $(typeof(edge)), not an Edge")
    return edge.id
end

function take!(session::Session, side::Symbol, id::Int)::Nothing
    get(session.owners, id, :none) == :neutral || error("illegal move: edge $id is not free")
    session.owners[id] = side
    return
end

function answer!(session::Session, command::AbstractString, words::Vector)::Any
    number(i::Int)::Int = parse(Int, words[i])
    command == "protocol_version" && return 2
    command == "name" && return basename(ARGS[1])
    command == "version" && return VERSION
    command == "known_command" && return words[1] in COMMANDS
    command == "list_commands" && return join(COMMANDS, "\n")
    command == "compile_time" && return session.compile_time
    if command == "board"
        start_game!(session, words[1], number(2), number(3), number(4))
    elseif command == "terminal"
        isdefined(session.home, :MANY_TERMINALS) && session.home.MANY_TERMINALS ||
            error("the file does not say `const MANY_TERMINALS = true`")
        push!(MORE_TERMINALS, number(1))
    elseif command == "edge"
        ends = session.state.graph.vertices[[number(1), number(2)]]
        push!(session.edges, session.home.Edge(length(session.edges) + 1, ends..., parse(Float64, words[3]), :neutral))
        return length(push!(session.owners, :neutral))
    elseif command in ("setup", "play", "genmove")
        side = Symbol(lowercase(words[1]))
        id = command == "genmove" ? choose!(session, side) : number(2)
        take!(session, side, id)
        command == "setup" || push!(session.history, id)
        command == "genmove" && return id
    elseif command == "undo"
        isempty(session.history) && error("cannot undo")
        session.owners[pop!(session.history)] = :neutral
    elseif !(command in COMMANDS)
        error("unknown command")
    end
    return ""
end

"The exception on one line, after the innermost place in the user's own files."
function describe(exception, trace::Vector)::String
    own = filter(frame -> startswith(string(frame.file), dirname(abspath(ARGS[1]))) && string(frame.file) != @__FILE__, stacktrace(trace))
    place = isempty(own) ? "" : "$(basename(string(own[1].file))):$(own[1].line): "
    return place * first(split(sprint(showerror, exception), '\n'))
end

function serve(input::IO, output::IO)::Nothing
    session = Session(home = find_home())
    for line in eachline(input)
        words = split(first(split(line, '#')))
        isempty(words) && continue
        id = all(isdigit, words[1]) ? popfirst!(words) : ""
        before = seconds_compiling()
        reply = try
            "=$id $(answer!(session, get(words, 1, ""), words[2:end]))"
        catch exception
            "?$id $(describe(exception, catch_backtrace()))"
        end
        session.compile_time = seconds_compiling() - before
        flush(stdout)
        write(output, reply, "\n\n")
        flush(output)
        words == ["quit"] && break
    end
end

end

let input = stdin, output = stdout
    length(ARGS) == 1 || (println(stderr, "Usage: julia adapter.jl FILE"); exit(2))

    # The strategy's println goes to the log, and its readline gets nothing of the protocol.
    redirect_stdout(stderr)
    redirect_stdin(devnull)
    try
        Adapter.load(abspath(ARGS[1]))
        Base.invokelatest(Adapter.serve, input, output)
    catch exception
        place = exception isa LoadError ? "$(basename(exception.file)):$(exception.line): " : ""
        showerror(IOContext(stderr, :limit => true), exception isa LoadError ? exception.error : exception)
        println(stderr, "\n", place, "could not be loaded")
        exit(1)
    end
end
