; What the judge looks for in Java.
; source/mod.rs and decision.rs explain the names.

(method_declaration
  name: (_) @name parameters: (_) @parameters body: (_)) @function
(lambda_expression) @lambda
(formal_parameters (formal_parameter) @parameter) @parameters

((method_declaration type: (_) @type) @not_boolean
  (#not-any-of? @type "boolean" "Boolean"))

[(class_declaration name: (_) @name)
 (interface_declaration name: (_) @name)
 (enum_declaration name: (_) @name)
 (record_declaration name: (_) @name)] @owner
(import_declaration) @import

((method_declaration name: (_) @main) (#eq? @main "main"))

; With no package and no public class, any file name will do.
(package_declaration) @erase
(program (_ (modifiers "public" @erase)))
; The judge supplies its own `Pair`.
((import_declaration) @erase (#match? @erase "javafx[.]util[.](Pair|[*]);"))

([(field_access) (scoped_identifier)] @input
  (#match? @input "\\b(System|FileDescriptor)[.]in$"))
((method_invocation name: (_) @input) (#any-of? @input "readln" "console"))
((string_fragment) @input (#eq? @input "/dev/stdin"))
(array_initializer
  . (decimal_integer_literal) . (decimal_integer_literal)) @example
((method_invocation name: (_) @callee arguments: (_) @example)
  (#match? @callee "^print")
  (#match? @example "\"[A-Za-z]{2,}[ :]"))

(method_invocation name: (_) @name) @call

(return_statement (_) @result)
(variable_declarator name: (_) @name value: (_) @assigned)
(assignment_expression left: (identifier) @name right: (_) @assigned)
(if_statement condition: (_) @test) @branching
(ternary_expression
  condition: (_) @test consequence: (_) @then alternative: (_) @else) @choice

(parenthesized_expression (_) @inner) @wrapper
(unary_expression operator: "!" operand: (_) @inner) @wrapper

(binary_expression
  left: (_) @left operator: ["&&" "||"] right: (_) @right) @junction
(binary_expression
  left: (_) @left
  operator: ["<" "<=" ">" ">=" "==" "!="] @operator
  right: (_) @right) @comparison
[(true) (false)] @boolean
